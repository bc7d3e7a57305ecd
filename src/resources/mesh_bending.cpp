#include "resources/mesh_bending.hpp"

#include <cmath>

#include "core/fail.hpp"

namespace daedal {
namespace {

void normalise_weights(MeshResource& mesh, std::size_t vertex) {
  const std::size_t stride = mesh.positions.size();
  double sum = 0;
  for (std::size_t at = vertex; at < mesh.weights.size(); at += stride) {
    for (int slot = 0; slot < 4; ++slot) {
      float& weight = mesh.weights[at][slot];
      if (!(weight > 0 && weight < infinity)) {
        weight = 0;
        mesh.joints[at][slot] = 0;
      }
      sum += weight;
    }
  }
  if (sum == 0) {
    mesh.weights[vertex].x = 1;
    return;
  }
  // Weights that are right but for rounding stay, so that a saved mesh loads back the same.
  constexpr double rounding = 2e-7;
  if (std::fabs(sum - 1) <= rounding) return;
  for (std::size_t at = vertex; at < mesh.weights.size(); at += stride) {
    mesh.weights[at] = glm::dvec4(mesh.weights[at]) / sum;
  }
}

}  // namespace

void check_bending(const MeshDesc& desc) {
  const std::size_t vertices = desc.positions.size();
  if (desc.joints.size() != desc.weights.size()) {
    fail(ErrorKind::invalid_argument, "a mesh has {} entries of joints but {} of weights",
         desc.joints.size(), desc.weights.size());
  }
  if (!desc.joints.empty() && (vertices == 0 || desc.joints.size() % vertices != 0)) {
    fail(ErrorKind::invalid_argument,
         "a mesh has {} entries of joints, not a multiple of its {} positions", desc.joints.size(),
         vertices);
  }
  for (std::size_t number = 0; number < desc.morph_targets.size(); ++number) {
    const MorphTarget& target = desc.morph_targets[number];
    for (const auto list : {target.positions, target.normals, target.tangents}) {
      if (list.empty() || list.size() == vertices) continue;
      fail(ErrorKind::invalid_argument, "a mesh has {} positions but its morph target {} has {}",
           vertices, number, list.size());
    }
  }
}

void settle_joints(MeshResource& mesh) {
  mesh.joint_bounds.clear();
  const std::size_t vertices = mesh.joints.empty() ? 0 : mesh.positions.size();
  for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
    normalise_weights(mesh, vertex);
    for (std::size_t at = vertex; at < mesh.joints.size(); at += vertices) {
      for (int slot = 0; slot < 4; ++slot) {
        const std::size_t joint = mesh.joints[at][slot];
        if (joint >= mesh.joint_bounds.size()) mesh.joint_bounds.resize(joint + 1);
        if (mesh.weights[at][slot] > 0) mesh.joint_bounds[joint].include(mesh.positions[vertex]);
      }
    }
  }
  mesh.joint_count = static_cast<std::uint32_t>(mesh.joint_bounds.size());
}

void settle_morph_targets(MeshResource& mesh) {
  for (MeshMorph& target : mesh.morph_targets) {
    if (mesh.normals.empty()) target.normals.clear();
    if (mesh.tangents.empty()) target.tangents.clear();
    target.reach = {};
    for (const glm::vec3& offset : target.positions) target.reach.include(offset);
  }
}

}  // namespace daedal

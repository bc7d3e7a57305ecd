#include "scene/posing.hpp"

#include <algorithm>

#include "core/geometry.hpp"

namespace daedal {
namespace {

// The box around every offset that the morph targets together give a vertex.
Bounds morph_reach_of(const Pose& pose, const MeshResource& mesh) {
  Bounds sum{glm::vec3(0.0F), glm::vec3(0.0F)};
  for (std::size_t target = 0; target < pose.morph_weights.size(); ++target) {
    const Bounds& reach = mesh.morph_targets[target].reach;
    if (reach.empty()) continue;
    const float weight = pose.morph_weights[target];
    sum.min += weight * (weight < 0 ? reach.max : reach.min);
    sum.max += weight * (weight < 0 ? reach.min : reach.max);
  }
  return sum;
}

}  // namespace

bool set_pose_joints(Pose& pose, const MeshResource& mesh, const Skin& skin,
                     std::span<const glm::mat4> node_matrices) {
  pose.joints.resize(mesh.joint_count);
  int mirrored_lead = 0;  // Of the joints that move any vertex, the mirrored less the others.
  for (std::size_t joint = 0; joint < pose.joints.size(); ++joint) {
    const glm::mat4 matrix = joint < skin.joints.size() ? node_matrices[skin.joints[joint]] *
                                                              skin.inverse_bind_matrices[joint]
                                                        : glm::mat4(1.0F);
    pose.joints[joint] = glm::mat4x3(matrix);
    if (mesh.joint_bounds[joint].empty()) continue;
    mirrored_lead += glm::determinant(glm::mat3(matrix)) < 0 ? 1 : -1;
  }
  if (mirrored_lead <= 0) return false;
  for (glm::mat4x3& matrix : pose.joints) {
    for (int column = 0; column < 4; ++column) matrix[column].x = -matrix[column].x;
  }
  return true;
}

void set_pose_morph_weights(Pose& pose, const MeshResource& mesh, std::span<const float> weights) {
  pose.morph_weights.assign(mesh.morph_targets.size(), 0.0F);
  std::copy_n(weights.begin(), std::min(weights.size(), pose.morph_weights.size()),
              pose.morph_weights.begin());
}

Bounds posed_bounds(const Pose& pose, const MeshResource& mesh) {
  const Bounds reach = morph_reach_of(pose, mesh);
  const auto morphed = [&reach](const Bounds& box) {
    return Bounds{box.min + reach.min, box.max + reach.max};
  };
  if (pose.joints.empty()) return morphed(mesh.bounds);
  // A vertex ends up between the places where each of its joints alone would put it.
  Bounds all;
  for (std::size_t joint = 0; joint < mesh.joint_count; ++joint) {
    const Bounds box =
        transformed(morphed(mesh.joint_bounds[joint]), glm::mat4(pose.joints[joint]));
    all = {glm::min(all.min, box.min), glm::max(all.max, box.max)};
  }
  return all;
}

}  // namespace daedal

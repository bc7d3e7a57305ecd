#include "scene/rays/bent_mesh.hpp"

#include "scene/blended_joints.hpp"

namespace daedal {

void BentMesh::bend(const MeshResource& mesh, const Pose& pose) {
  positions = mesh.positions;
  normals = mesh.normals;
  tangents = mesh.tangents;
  for (std::size_t number = 0; number < pose.morph_weights.size(); ++number) {
    const float weight = pose.morph_weights[number];
    if (weight != 0) morph(mesh.morph_targets[number], weight);
  }
  if (pose.joints.empty() || mesh.joints.empty()) return;
  joints_.resize(pose.joints.size());
  widen_joints(pose.joints, joints_);
  skin(mesh);
}

void BentMesh::morph(const MeshMorph& target, float weight) {
  for (std::size_t i = 0; i < target.positions.size(); ++i) {
    positions[i] += target.positions[i] * weight;
  }
  for (std::size_t i = 0; i < target.normals.size(); ++i) normals[i] += target.normals[i] * weight;
  for (std::size_t i = 0; i < target.tangents.size(); ++i) {
    tangents[i] += glm::vec4(target.tangents[i] * weight, 0.0F);
  }
}

void BentMesh::skin(const MeshResource& mesh) {
  for (std::size_t i = 0; i < positions.size(); ++i) {
    BlendedJoints blend;
    for (std::size_t at = i; at < mesh.joints.size(); at += positions.size()) {
      blend.add(joints_.data(), mesh.joints[at], mesh.weights[at]);
    }
    glm::vec4 moved;
    blend.move({positions[i], 0.0F}, moved);
    positions[i] = moved;
    if (normals.empty()) continue;
    blend.turn({normals[i], 0.0F}, moved);
    normals[i] = moved;
    if (!tangents.empty()) blend.turn(tangents[i], tangents[i]);
  }
}

}  // namespace daedal

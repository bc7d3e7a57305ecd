// From a skeleton's matrices and morph weights to an instance's pose.
#pragma once

#include <span>

#include "resources/mesh.hpp"
#include "scene/instance.hpp"

namespace daedal {

// Fills `pose.joints` from each model node's matrix. Joints that the skin lacks do not move.
// Where the skeleton is mirrored, the pose gets it mirrored back along x, and this returns true.
// The instance's matrix must then mirror it again, which tells back ends that fronts are clockwise.
bool set_pose_joints(Pose& pose, const MeshResource& mesh, const Skin& skin,
                     std::span<const glm::mat4> node_matrices);

// Fills `pose.morph_weights`; missing ones are 0.
void set_pose_morph_weights(Pose& pose, const MeshResource& mesh, std::span<const float> weights);

// A box around the mesh in this pose, at a cost that does not depend on its vertices.
Bounds posed_bounds(const Pose& pose, const MeshResource& mesh);

}  // namespace daedal

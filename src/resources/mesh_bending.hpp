// A mesh's joints and morph targets: their checks, and what bounds a bent mesh.
#pragma once

#include "resources/mesh.hpp"

namespace daedal {

// Throws unless the sizes of the joints, weights and morph targets fit the positions.
void check_bending(const MeshDesc& desc);

// Makes each vertex's weights add up to 1, and finds `joint_count` and `joint_bounds`. A joint with
// no weight becomes joint 0, and a vertex with no weight at all follows that.
void settle_joints(MeshResource& mesh);

// Drops what morph targets would add to attributes that the mesh lacks, and finds their `reach`.
void settle_morph_targets(MeshResource& mesh);

}  // namespace daedal

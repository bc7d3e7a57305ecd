// Normals and tangents for triangle meshes that come without them.
#pragma once

#include "resources/mesh.hpp"

namespace daedal {

// Gives each vertex the mean normal of its faces, weighted by their area.
void derive_normals(MeshResource& mesh);

// Gives each vertex the direction of increasing u, at right angles to its normal.
void derive_tangents(MeshResource& mesh, std::span<const glm::vec2> uvs);

// Doubles each vertex at which mirrored `uvs` meet plain ones: no one tangent would serve both.
// The mesh must have no tangents yet.
void split_mirror_seams(MeshResource& mesh, std::span<const glm::vec2> uvs);

}  // namespace daedal

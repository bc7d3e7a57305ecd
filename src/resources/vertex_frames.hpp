// Normals and tangents for triangle meshes that come without them.
#pragma once

#include "resources/mesh.hpp"

namespace daedal {

// Gives each vertex the mean normal of its faces, weighted by their area.
void derive_normals(MeshResource& mesh);

// Gives each vertex the direction of increasing u, at right angles to its normal.
void derive_tangents(MeshResource& mesh);

}  // namespace daedal

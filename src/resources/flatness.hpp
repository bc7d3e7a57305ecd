// Finds the parts of a mesh that lie in one plane, and so can be mirrors.
#pragma once

#include "resources/mesh.hpp"

namespace daedal {

// How far from its plane a flat thing may stray, as a share of its size.
inline constexpr float flatness_tolerance = 1.0e-4F;

// Sets `MeshPart::flat_normal` and `has_own_normals` for a mesh that is otherwise complete.
void find_flat_parts(MeshResource& mesh);

}  // namespace daedal

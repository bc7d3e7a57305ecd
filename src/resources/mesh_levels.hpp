// Simpler forms of a mesh, for when it is far away.
#pragma once

#include "resources/mesh.hpp"

namespace daedal {

// Replaces `mesh.coarser`. Lines, points, and meshes that are small or cannot lose enough
// triangles get none.
void make_levels_of_detail(MeshResource& mesh);

}  // namespace daedal

// One row of the flat table of drawn things, which is all that back ends know of a scene.
#pragma once

#include <cstdint>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <daedal/scene.hpp>
#include <vector>

namespace daedal {

// A row keeps its place for as long as its node has a mesh, and is rewritten only on a change.
struct Instance {
  bool visible = false;  // False in free rows too.
  std::uint32_t id = 0;
  std::uint64_t version = 0;  // Grows with each change, and across reuse of the row.
  Mesh mesh;
  std::vector<Material> materials;  // By the mesh's material slot.
  Material fallback_material;       // For slots past those.
  glm::mat4 world{1.0F};
  glm::mat4 previous_world{1.0F};  // As the scene's frame before this one showed it.
  const DrawCallback* callback = nullptr;
};

}  // namespace daedal

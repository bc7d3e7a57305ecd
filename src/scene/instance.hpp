// One row of the flat table of drawn things, which is all that back ends know of a scene.
#pragma once

#include <cstdint>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <daedal/scene.hpp>
#include <glm/mat4x3.hpp>
#include <vector>

namespace daedal {

// How an instance bends its mesh. A vertex first gets each morph target times its weight, and then
// goes through the weighted sum of its joints' matrices; so do its normal and tangent.
struct Pose {
  [[nodiscard]] bool empty() const { return joints.empty() && morph_weights.empty(); }

  std::vector<glm::mat4x3> joints;   // None, or at least the mesh's `joint_count`.
  std::vector<float> morph_weights;  // None, or one for each of the mesh's targets.
  Bounds bounds;                     // Around the bent mesh, unless the pose is empty.
};

struct Overrides;

// A row keeps its place for as long as its node has a mesh, and is rewritten only on a change.
struct Instance {
  [[nodiscard]] Material material_of(std::uint32_t slot) const {
    return slot < materials.size() ? materials[slot] : fallback_material;
  }

  bool visible = false;  // False in free rows too.
  std::uint32_t id = 0;
  std::uint64_t version = 0;  // Grows with each change, and across reuse of the row.
  Mesh mesh;
  std::vector<Material> materials;  // By the mesh's material slot.
  Material fallback_material;       // For slots past those.
  glm::mat4 world{1.0F};
  glm::mat4 previous_world{1.0F};  // At the last `Scene::mark_motion_start`.
  Pose pose;
  Pose previous_pose;  // Likewise; or empty, if it was not bent or not there.
  Shadows shadows;
  const DrawCallback* callback = nullptr;
  const Overrides* overrides = nullptr;
};

}  // namespace daedal

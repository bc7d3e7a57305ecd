// Where a frame finds each instance, and what its parts are made of.
#pragma once

#include <cstdint>

#include "core/geometry.hpp"
#include "frame/detail.hpp"
#include "frame/frustum.hpp"
#include "frame/snapshot.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {

inline glm::mat4 relative_to(glm::mat4 world, const glm::vec3& origin) {
  world[3] -= glm::vec4(origin, 0.0F);
  return world;
}

inline Bounds relative_to(const Bounds& box, const glm::vec3& origin) {
  return {box.min - origin, box.max - origin};
}

// A visible instance, relative to the frame's origin.
struct Placement {
  [[nodiscard]] bool posed() const { return !instance.pose.empty(); }
  // In the mesh's space. A pose does not tell where each part has gone.
  [[nodiscard]] const Bounds& local_bounds_of(const MeshPart& part) const {
    return posed() ? instance.pose.bounds : part.bounds;
  }
  [[nodiscard]] Bounds bounds_of(const MeshPart& part) const {
    return mesh.parts.size() == 1 ? bounds : transformed(local_bounds_of(part), model);
  }
  [[nodiscard]] Material material_of(const MeshPart& part) const {
    return instance.material_of(part.material_slot);
  }
  // A draw that lacks only its part and its surface.
  [[nodiscard]] Draw draw() const;

  const Instance& instance;
  std::uint32_t row;
  const MeshResource& mesh;
  glm::mat4 model;
  Bounds bounds;
};

// Calls `visit` with the placement of a visible row. An error gets the node's id.
template <typename Visit>
void visit_placement(const SceneGraph& scene, const glm::vec3& origin, std::uint32_t row,
                     const Visit& visit, const DetailChooser& detail = {}) {
  const Instance& instance = scene.instances()[row];
  try {
    const MeshResource& mesh = scene.store().get(instance.mesh);
    const glm::mat4 model = relative_to(instance.world, origin);
    const Bounds& local = instance.pose.empty() ? mesh.bounds : instance.pose.bounds;
    const Bounds bounds = transformed(local, model);
    const MeshResource& shown = mesh.coarser.empty() ? mesh : detail.level_of(mesh, model, bounds);
    visit(Placement{instance, row, shown, model, bounds});
  } catch (const Error& error) {
    fail(error.kind(), "cannot draw node {}: {}", instance.id, error.what());
  }
}

// Finds the instances in a region through the scene's index, which must be up to date.
class PlacementFinder {
 public:
  // Calls `visit`, in the order of rows, with the placements whose boxes `wanted` accepts, and
  // perhaps with some that it just misses. `wanted` gets boxes relative to `origin`, and must also
  // accept every box around one that it accepts. `visit` cannot use the same finder.
  template <typename Wanted, typename Visit>
  void for_each(const SceneGraph& scene, const glm::vec3& origin, const Wanted& wanted,
                const Visit& visit, SpatialIndex::Among among = SpatialIndex::Among::all) {
    rows_.clear();
    rows_.make_room(scene.instances().size());
    scene.index().find(
        among, [&](const Bounds& box) { return wanted(relative_to(box, origin)); },
        [this](std::uint32_t row) { rows_.add(row); });
    rows_.for_each([&](std::uint32_t row) { visit_placement(scene, origin, row, visit, detail); });
  }

  // The same for those that a frustum may see.
  template <typename Visit>
  void for_each_in(const SceneGraph& scene, const glm::vec3& origin, const Frustum& frustum,
                   const Visit& visit) {
    for_each(
        scene, origin, [&frustum](const Bounds& box) { return frustum.may_see(box); }, visit);
  }

  DetailChooser detail;

 private:
  RowSet rows_;
};

}  // namespace daedal

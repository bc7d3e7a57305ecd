// The part of the scene graph that follows changed rows and meshes, and keeps the spatial index.
#include <limits>

#include "core/float_mode.hpp"
#include "core/geometry.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {
namespace {

constexpr float largest_float = std::numeric_limits<float>::max();
constexpr Bounds everywhere{glm::vec3(-largest_float), glm::vec3(largest_float)};

// It holds the instance however a frame rounds it. What cannot be placed is everywhere, so that a
// frame finds it and says what is wrong.
Bounds indexed_box(const Instance& instance, const MeshResource* mesh) {
  if (mesh == nullptr) return everywhere;
  const Bounds& local = instance.pose.empty() ? mesh->bounds : instance.pose.bounds;
  const glm::vec3 place(instance.world[3]);
  const Bounds box = local.empty() ? Bounds{place, place} : transformed(local, instance.world);
  constexpr float rounding = 4 * std::numeric_limits<float>::epsilon();
  const glm::vec3 margin = (glm::abs(box.min) + glm::abs(box.max) + glm::abs(place)) * rounding;
  const Bounds padded{box.min - margin, box.max + margin};
  return is_finite(padded.min) && is_finite(padded.max) ? padded : everywhere;
}

}  // namespace

std::uint32_t SceneGraph::add_row() {
  const std::size_t count = instances_.size() + 1;
  mesh_users_.make_room(count);
  unindexed_rows_.make_room(count);
  changed_rows_.make_room(count);
  row_nodes_.resize(count);
  instances_.emplace_back();
  return static_cast<std::uint32_t>(count - 1);
}

void SceneGraph::note_changed_row(std::uint32_t row) {
  unindexed_rows_.add(row);
  changed_rows_.add(row);
  index_is_current_ = false;
}

void SceneGraph::follow_mesh_updates() {
  const auto follow = [this](std::uint32_t row) {
    note_changed_row(row);
    // Its pose may no longer fit.
    if (PlacedModel* placement = placements_.find(row_nodes_[row]->placement)) {
      await_pose(*placement);
    }
  };
  const std::uint64_t count = store_.mesh_updates();
  const std::uint64_t first = std::exchange(mesh_updates_seen_, count);
  for (std::uint64_t update = first; update < count; ++update) {
    const Mesh mesh = store_.updated_mesh(update);
    if (mesh) {
      mesh_users_.for_each_row(mesh, follow);
      continue;
    }
    for (std::uint32_t row = 0; row < instances_.size(); ++row) {
      if (row_nodes_[row] != nullptr) follow(row);
    }
    return;
  }
}

void SceneGraph::refresh_index() {
  refresh();
  if (index_is_current_) return;
  const StandardFloatMode float_mode;
  index_.make_room(instances_.size());
  unindexed_rows_.for_each([this](std::uint32_t row) {
    const Instance& instance = instances_[row];
    if (!instance.visible) return index_.remove(row);
    const MeshResource* mesh = store_.find(instance.mesh);
    const bool has_faces = mesh != nullptr && mesh->primitive == Primitive::triangle;
    const Bounds box = indexed_box(instance, mesh);
    const bool is_placed = box.min != everywhere.min;
    index_.set(row, box, instance.shadows.casts && has_faces && is_placed);
  });
  unindexed_rows_.clear();
  index_is_current_ = true;
}

}  // namespace daedal

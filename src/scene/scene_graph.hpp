// The hierarchy of nodes, and the flat table of instances that it keeps up to date.
#pragma once

#include <daedal/scene.hpp>
#include <optional>
#include <span>
#include <vector>

#include "core/pool.hpp"
#include "resources/store.hpp"
#include "scene/instance.hpp"
#include "scene/mesh_users.hpp"
#include "scene/overrides.hpp"
#include "scene/placed_model.hpp"
#include "scene/rays/ray_structure.hpp"
#include "scene/row_set.hpp"
#include "scene/spatial_index.hpp"

namespace daedal {

struct SceneNode {
  Node handle;
  std::uint32_t id = 0;
  Transform transform;
  bool visible = true;
  Shadows shadows;
  std::optional<std::uint32_t> instance;
  std::optional<Light> light;
  DrawCallback callback;
  std::uint64_t placement = 0;  // In the graph's pool, if a model brought this node.
  // It carries one more mesh for its parent, with the parent's id and callback. Users never see it.
  bool is_further_part = false;

  // Pools never move their items, so nodes can point at each other.
  SceneNode* parent = nullptr;
  SceneNode* first_child = nullptr;
  SceneNode* next_sibling = nullptr;
  SceneNode* previous_sibling = nullptr;

  // These follow from the node and its ancestors, once the graph is refreshed.
  glm::mat4 world{1.0F};
  bool visible_in_world = true;
  Shadows shadows_in_world;
  Overrides overrides;  // Its values are the node's own.

  bool changed = false;  // Since the last refresh.
  bool moved = false;    // Since motion last started.
  bool has_previous_place = false;
};

// Changes only mark nodes, and `refresh` visits the marked subtrees: the cost follows the change.
class SceneGraph {
 public:
  explicit SceneGraph(ResourceStore& store) : store_(store) {}
  SceneGraph(const SceneGraph&) = delete;
  SceneGraph& operator=(const SceneGraph&) = delete;

  // It expires with the graph.
  [[nodiscard]] std::weak_ptr<SceneGraph> link() const { return self_; }

  SceneNode& add(Node parent);
  void destroy(SceneNode& root);
  void set_parent(Node child, Node parent);
  // The handles must be null or living.
  void set_mesh(SceneNode& node, Mesh mesh, std::span<const Material> materials, Material fallback);
  SceneNode& add_light(const Light& light, Node parent);
  void give_light(SceneNode& node, const Light& light);
  // Takes away a node's meshes and its light.
  void strip(SceneNode& node);
  // Returns the placement's root. If it throws, it has added nothing.
  SceneNode& add_model(std::shared_ptr<const Rig> rig, Node parent);
  SceneNode& add_further_part(SceneNode& owner);
  void destroy_further_parts(SceneNode& owner);
  // Throws if the placements of `rig` could not follow it once it holds `next`.
  void check_room_to_renew(const Rig& rig, const Rig& next);
  void renew_placements(const Rig& rig, const Rig& before);

  [[nodiscard]] bool contains(Node node) const { return nodes_.find(node.bits) != nullptr; }
  [[nodiscard]] SceneNode& get(Node node) const { return nodes_.get(node.bits, "node"); }
  // A node to change: the next refresh rewrites it and everything under it.
  SceneNode& edit(Node node);
  void mark_changed(SceneNode& node);
  // Null for a node that is gone.
  [[nodiscard]] SceneNode* find(Node node) const { return nodes_.find(node.bits); }
  // The row of a node that has one, to change during a refresh.
  Instance& edit_instance(SceneNode& node);
  // Null unless the node is a placement's root.
  [[nodiscard]] PlacedModel* placement_rooted_at(const SceneNode& node) const;
  [[nodiscard]] Pool<PlacedModel>& placements() { return placements_; }

  // Brings world matrices, visibility, instances and poses up to date.
  void refresh();
  // That, and the spatial index too. On a graph that is up to date it writes nothing.
  void refresh_index();
  // Refreshes the graph and its ray structure, which is built at the first call. A frame gives its
  // origin, near which the structure is then precise.
  RayStructure& rays(std::optional<glm::vec3> origin = {});
  // Makes the present transforms and poses the previous ones. It needs a refreshed graph.
  void mark_motion_start();

  // Of everything, or of a subtree; these need a refreshed graph.
  [[nodiscard]] Bounds bounds() const;
  [[nodiscard]] Bounds bounds(SceneNode& root) const;

  [[nodiscard]] std::span<const Instance> instances() const { return instances_; }
  // The node that has a row; null for a free one.
  [[nodiscard]] const SceneNode* node_of(std::uint32_t row) const { return row_nodes_[row]; }
  // It holds the visible rows, as of the last `refresh_index`.
  [[nodiscard]] const SpatialIndex& index() const { return index_; }
  [[nodiscard]] bool has_had_callbacks() const { return has_had_callbacks_; }
  [[nodiscard]] std::span<SceneNode* const> lights() const { return lights_; }
  [[nodiscard]] ResourceStore& store() const { return store_; }

  Environment environment;
  double time = 0;  // Seconds, for effects.

 private:
  std::uint32_t add_row();
  void note_changed_row(std::uint32_t row);
  void follow_mesh_updates();
  void rewrite(SceneNode& node);
  void await_pose(PlacedModel& placement);
  void release_placement(PlacedModel& placement);
  void release_instance(SceneNode& node);
  [[nodiscard]] Bounds bounds_of(const Instance& instance) const;

  ResourceStore& store_;
  std::shared_ptr<SceneGraph> self_{this, [](SceneGraph* /*unowned*/) {}};
  Pool<SceneNode> nodes_;
  std::uint32_t nodes_made_ = 0;
  std::vector<Instance> instances_;
  std::vector<std::uint32_t> free_instances_;
  std::vector<SceneNode*> row_nodes_;
  MeshUsers mesh_users_;
  SpatialIndex index_;
  RowSet unindexed_rows_;
  bool index_is_current_ = true;
  RowSet changed_rows_;  // Since the ray structure last followed them.
  std::unique_ptr<RayStructure> rays_;
  bool has_had_callbacks_ = false;
  std::vector<SceneNode*> lights_;
  // Handles, as the nodes may be gone by the time that these are read.
  std::vector<Node> changed_;
  std::vector<Node> moved_;
  Pool<PlacedModel> placements_;
  std::vector<PlacedModel*> awaiting_pose_;  // Empty outside a refresh.
  std::uint64_t mesh_updates_seen_ = 0;
};

}  // namespace daedal

#include "scene/scene_graph.hpp"

#include <algorithm>

#include "core/float_mode.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

// Walks a subtree, parents first, and without recursion: hierarchies may be of any depth.
SceneNode* next_in_subtree(SceneNode* node, const SceneNode* root) {
  if (node->first_child != nullptr) return node->first_child;
  while (node != root && node->next_sibling == nullptr) node = node->parent;
  return node == root ? nullptr : node->next_sibling;
}

void detach(SceneNode& node) {
  if (node.next_sibling != nullptr) node.next_sibling->previous_sibling = node.previous_sibling;
  if (node.previous_sibling != nullptr) {
    node.previous_sibling->next_sibling = node.next_sibling;
  } else if (node.parent != nullptr) {
    node.parent->first_child = node.next_sibling;
  }
  node.parent = node.next_sibling = node.previous_sibling = nullptr;
}

void attach(SceneNode& node, SceneNode* parent) {
  if (parent == nullptr) return;
  node.parent = parent;
  node.next_sibling = std::exchange(parent->first_child, &node);
  if (node.next_sibling != nullptr) node.next_sibling->previous_sibling = &node;
}

// Keeps the memory, which the next pose may use.
void unbend(Pose& pose) {
  pose.joints.clear();
  pose.morph_weights.clear();
}

// Lets a list hold every node, so that marking nodes in a frame never allocates.
void make_room(std::vector<Node>& list, const Pool<SceneNode>& nodes) {
  if (list.capacity() < nodes.size()) list.reserve(2 * nodes.size());
  // A scene that is never drawn would otherwise collect destroyed nodes for good.
  if (list.size() > 2 * nodes.size()) {
    std::erase_if(list, [&nodes](Node node) { return nodes.find(node.bits) == nullptr; });
  }
}

void check_light_count(std::ptrdiff_t count) {
  if (std::cmp_less_equal(count, max_lights)) return;
  fail(ErrorKind::limit, "a scene can have at most {} lights", max_lights);
}

}  // namespace

SceneNode& SceneGraph::add(Node parent) {
  store_.registry().check_not_frozen();
  SceneNode* parent_node = parent ? &get(parent) : nullptr;
  const Node handle{nodes_.insert({})};
  SceneNode& node = get(handle);
  node.handle = handle;
  node.id = ++nodes_made_;
  attach(node, parent_node);
  make_room(changed_, nodes_);
  make_room(moved_, nodes_);
  mark_changed(node);
  return node;
}

SceneNode& SceneGraph::add_light(const Light& light, Node parent) {
  check_light_count(std::ssize(lights_) + 1);
  SceneNode& node = add(parent);
  give_light(node, light);
  return node;
}

void SceneGraph::give_light(SceneNode& node, const Light& light) {
  check_light_count(std::ssize(lights_) + 1);
  node.light = light;
  lights_.push_back(&node);
}

void SceneGraph::strip(SceneNode& node) {
  destroy_further_parts(node);
  release_instance(node);
  if (node.light) std::erase(lights_, &node);
  node.light.reset();
}

SceneNode& SceneGraph::add_model(std::shared_ptr<const Rig> rig, Node parent) {
  const std::uint32_t made_before = nodes_made_;
  SceneNode& root = add(parent);
  try {
    root.placement = placements_.insert(PlacedModel(std::move(rig), root.handle));
    placements_.find(root.placement)->add_nodes(*this);
    if (awaiting_pose_.capacity() < placements_.size()) {
      awaiting_pose_.reserve(2 * placements_.size());
    }
  } catch (...) {
    destroy(root);
    nodes_made_ = made_before;
    throw;
  }
  return root;
}

SceneNode& SceneGraph::add_further_part(SceneNode& owner) {
  SceneNode& part = add(owner.handle);
  --nodes_made_;  // It needs no id of its own.
  part.is_further_part = true;
  part.placement = owner.placement;
  return part;
}

void SceneGraph::destroy_further_parts(SceneNode& owner) {
  if (owner.placement == 0) return;
  for (SceneNode* next = owner.first_child; next != nullptr;) {
    SceneNode& child = *std::exchange(next, next->next_sibling);
    if (child.is_further_part) destroy(child);
  }
}

void SceneGraph::check_room_to_renew(const Rig& rig, const Rig& next) {
  std::ptrdiff_t most = std::ssize(lights_);
  placements_.for_each([&](const PlacedModel& placement) {
    if (!placement.places(rig)) return;
    most += std::max<std::ptrdiff_t>(placement.further_lights(*this, next.desc), 0);
  });
  check_light_count(most);
}

void SceneGraph::renew_placements(const Rig& rig, const Rig& before) {
  placements_.for_each([&](PlacedModel& placement) {
    if (placement.places(rig)) placement.renew(*this, before);
  });
}

PlacedModel* SceneGraph::placement_rooted_at(const SceneNode& node) const {
  PlacedModel* placement = placements_.find(node.placement);
  return placement != nullptr && placement->root() == node.handle ? placement : nullptr;
}

void SceneGraph::release_placement(PlacedModel& placement) {
  // Parts that were moved out from under the root live on, unbent.
  for (const Node part : placement.nodes()) {
    if (SceneNode* node = find(part)) mark_changed(*node);
  }
  placements_.erase(get(placement.root()).placement);
}

void SceneGraph::destroy(SceneNode& root) {
  detach(root);
  // Leaves go first. The detached root has no parent, which ends the walk.
  for (SceneNode* node = &root; node != nullptr;) {
    while (node->first_child != nullptr) node = node->first_child;
    SceneNode* parent = node->parent;
    detach(*node);
    release_instance(*node);
    if (node->light) std::erase(lights_, node);
    if (PlacedModel* placement = placement_rooted_at(*node)) release_placement(*placement);
    nodes_.erase(node->handle.bits);
    node = parent;
  }
}

void SceneGraph::set_parent(Node child, Node parent) {
  SceneNode& node = edit(child);
  SceneNode* parent_node = parent ? &get(parent) : nullptr;
  for (const SceneNode* above = parent_node; above != nullptr; above = above->parent) {
    if (above == &node)
      fail(ErrorKind::invalid_argument, "node {} cannot go under itself", node.id);
  }
  detach(node);
  attach(node, parent_node);
}

void SceneGraph::set_mesh(SceneNode& node, Mesh mesh, std::span<const Material> materials,
                          Material fallback) {
  if (!mesh) return release_instance(node);
  if (!node.instance) {
    if (free_instances_.empty()) free_instances_.push_back(add_row());
    node.instance = free_instances_.back();
    free_instances_.pop_back();
    row_nodes_[*node.instance] = &node;
  }
  mesh_users_.set(*node.instance, mesh);
  Instance& instance = instances_[*node.instance];
  instance.mesh = mesh;
  instance.materials.assign(materials.begin(), materials.end());
  instance.fallback_material = fallback;
  node.has_previous_place = false;
}

void SceneGraph::release_instance(SceneNode& node) {
  if (!node.instance) return;
  Instance& instance = instances_[*node.instance];
  instance.visible = false;
  instance.callback = nullptr;
  instance.overrides = nullptr;
  unbend(instance.pose);
  ++instance.version;
  note_changed_row(*node.instance);
  mesh_users_.set(*node.instance, {});
  row_nodes_[*node.instance] = nullptr;
  free_instances_.push_back(*node.instance);
  node.instance.reset();
  node.has_previous_place = false;
}

SceneNode& SceneGraph::edit(Node node) {
  store_.registry().check_not_frozen();
  SceneNode& found = get(node);
  mark_changed(found);
  return found;
}

void SceneGraph::mark_changed(SceneNode& node) {
  if (!std::exchange(node.changed, true)) changed_.push_back(node.handle);
}

void SceneGraph::refresh() {
  if (mesh_updates_seen_ != store_.mesh_updates()) follow_mesh_updates();
  if (changed_.empty() && awaiting_pose_.empty()) return;
  const StandardFloatMode float_mode;
  for (const Node handle : changed_) {
    SceneNode* root = nodes_.find(handle.bits);
    if (root == nullptr || !root->changed) continue;
    for (SceneNode* above = root->parent; above != nullptr; above = above->parent) {
      if (above->changed) root = above;
    }
    for (SceneNode* node = root; node != nullptr; node = next_in_subtree(node, root)) {
      rewrite(*node);
    }
  }
  changed_.clear();
  for (; !awaiting_pose_.empty(); awaiting_pose_.pop_back()) {
    awaiting_pose_.back()->awaits_pose = false;
    awaiting_pose_.back()->pose(*this);
  }
}

RayStructure& SceneGraph::rays(std::optional<glm::vec3> origin) {
  refresh_index();
  if (!rays_) rays_ = make_ray_structure(store_, index_);
  if (origin) rays_->centre_on(*origin);
  changed_rows_.for_each([this](std::uint32_t row) { rays_->note_change(row); });
  changed_rows_.clear();
  rays_->update(instances_);
  return *rays_;
}

void SceneGraph::await_pose(PlacedModel& placement) {
  if (placement.bends() && !std::exchange(placement.awaits_pose, true)) {
    awaiting_pose_.push_back(&placement);
  }
}

void SceneGraph::rewrite(SceneNode& node) {
  node.changed = false;
  node.world = to_matrix(node.transform);
  node.visible_in_world = node.visible;
  node.shadows_in_world = node.shadows;
  node.overrides.outer = nullptr;
  const SceneNode* owner = &node;
  if (const SceneNode* parent = node.parent) {
    if (node.is_further_part) owner = parent;
    node.world = parent->world * node.world;
    node.visible_in_world &= parent->visible_in_world;
    node.shadows_in_world.casts &= parent->shadows_in_world.casts;
    node.shadows_in_world.receives &= parent->shadows_in_world.receives;
    node.overrides.outer = parent->overrides.nearest();
  }
  if (node.placement != 0) {
    if (PlacedModel* placement = placements_.find(node.placement)) await_pose(*placement);
  }
  if (!node.instance) return;

  Instance& instance = edit_instance(node);
  instance.visible = node.visible_in_world;
  instance.shadows = node.shadows_in_world;
  instance.id = owner->id;
  instance.world = node.world;
  if (!node.has_previous_place) {
    instance.previous_world = node.world;
    unbend(instance.previous_pose);
  }
  instance.callback = owner->callback ? &owner->callback : nullptr;
  has_had_callbacks_ |= instance.callback != nullptr;
  instance.overrides = node.overrides.nearest();
  unbend(instance.pose);  // Its placement, if it has one, bends it again.
}

Instance& SceneGraph::edit_instance(SceneNode& node) {
  Instance& instance = instances_[*node.instance];
  ++instance.version;
  note_changed_row(*node.instance);
  if (!std::exchange(node.moved, true)) moved_.push_back(node.handle);
  return instance;
}

void SceneGraph::mark_motion_start() {
  for (const Node handle : moved_) {
    SceneNode* node = nodes_.find(handle.bits);
    if (node == nullptr) continue;
    node->moved = false;
    node->has_previous_place = node->instance && node->visible_in_world;
    if (!node->instance) continue;
    Instance& instance = instances_[*node->instance];
    instance.previous_world = instance.world;
    instance.previous_pose = instance.pose;
  }
  moved_.clear();
}

Bounds SceneGraph::bounds_of(const Instance& instance) const {
  if (!instance.visible) return {};
  const Bounds& at_rest = store_.get(instance.mesh).bounds;
  return transformed(instance.pose.empty() ? at_rest : instance.pose.bounds, instance.world);
}

Bounds SceneGraph::bounds() const {
  Bounds all;
  for (const Instance& instance : instances_) all.include(bounds_of(instance));
  return all;
}

Bounds SceneGraph::bounds(SceneNode& root) const {
  Bounds all;
  for (SceneNode* node = &root; node != nullptr; node = next_in_subtree(node, &root)) {
    if (node->instance) all.include(bounds_of(instances_[*node->instance]));
  }
  return all;
}

}  // namespace daedal

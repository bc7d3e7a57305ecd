// Fitting a placement to its model's new content.
#include <algorithm>
#include <map>

#include "core/float_mode.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {
namespace {

bool lies_under(const SceneNode* node, const SceneNode& root) {
  while (node != nullptr && node != &root) node = node->parent;
  return node != nullptr;
}

// What the user has hung on a node that must go stays in the scene.
void destroy_sparing_others(SceneGraph& graph, std::span<const Node> parts, Node root) {
  for (const Node part : parts) {
    const SceneNode& node = graph.get(part);
    for (SceneNode* next = node.first_child; next != nullptr;) {
      const SceneNode& child = *std::exchange(next, next->next_sibling);
      if (child.placement != node.placement) graph.set_parent(child.handle, root);
    }
  }
  for (const Node part : parts) {
    if (SceneNode* node = graph.find(part)) graph.destroy(*node);
  }
}

}  // namespace

// A part that the user has taken out from under the root is theirs, and stays as it is.
std::vector<bool> PlacedModel::parts_in_place(const SceneGraph& graph,
                                              const ModelDesc& before) const {
  std::vector<bool> in_place(nodes_.size());
  for (std::size_t number = 0; number < nodes_.size(); ++number) {
    const SceneNode* node = graph.find(nodes_[number]);
    if (node == nullptr || node->parent == nullptr) continue;
    const std::optional<std::uint32_t> parent = before.nodes[number].parent;
    in_place[number] = parent && node->parent->handle == nodes_[*parent]
                           ? in_place[*parent]
                           : lies_under(node, graph.get(root_));
  }
  return in_place;
}

std::ptrdiff_t PlacedModel::further_lights(const SceneGraph& graph, const ModelDesc& next) const {
  const std::vector<bool> in_place = parts_in_place(graph, desc());
  std::ptrdiff_t count = std::ranges::count_if(
      next.nodes, [](const ModelNode& node) { return node.light.has_value(); });
  for (std::size_t number = 0; number < nodes_.size(); ++number) {
    if (in_place[number] && desc().nodes[number].light) --count;
  }
  return count;
}

void PlacedModel::renew(SceneGraph& graph, const Rig& before) {
  const std::uint32_t root_id = graph.get(root_).id;
  const std::vector<bool> in_place = parts_in_place(graph, before.desc);
  bool shares_id = false;
  std::multimap<std::string_view, Node> spare;  // Those of one name keep their order.
  for (std::size_t number = 0; number < nodes_.size(); ++number) {
    if (!in_place[number]) continue;
    SceneNode& node = graph.get(nodes_[number]);
    shares_id = shares_id || node.id == root_id;
    graph.strip(node);
    graph.set_parent(node.handle, root_);  // So that no new parent can be its descendant.
    spare.emplace(before.desc.nodes[number].name, node.handle);
  }

  PlacedModel next(rig_, root_);
  for (const ModelNode& source : desc().nodes) {
    const auto namesake = spare.lower_bound(source.name);
    const bool is_known = namesake != spare.end() && namesake->first == source.name;
    SceneNode& node = is_known ? graph.get(spare.extract(namesake).mapped()) : graph.add(root_);
    if (shares_id && !is_known) node.id = root_id;
    graph.set_parent(node.handle, next.parent_of(source));
    next.take_node(graph, node);
  }
  std::vector<Node> unused;
  for (const auto& entry : spare) unused.push_back(entry.second);
  destroy_sparing_others(graph, unused, root_);

  const StandardFloatMode float_mode;
  next.animator_.resume(animator_, before);
  next.animate(graph);
  *this = std::move(next);
}

}  // namespace daedal

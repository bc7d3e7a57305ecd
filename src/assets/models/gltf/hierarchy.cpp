#include "assets/models/gltf/hierarchy.hpp"

#include <algorithm>
#include <set>

#include "assets/models/limits.hpp"

namespace daedal::gltf {
namespace {

using Parents = std::vector<std::optional<std::uint32_t>>;

Parents read_node_parents(const Json& nodes) {
  if (nodes.size() > max_model_file_nodes) {
    nodes.refuse_as(ErrorKind::limit, fmt::format("there are {}, and the limit is {}", nodes.size(),
                                                  max_model_file_nodes));
  }
  Parents parents(nodes.size());
  for (std::uint32_t node = 0; node < parents.size(); ++node) {
    const Json children = nodes.at(node)["children"];
    for (std::size_t at = 0; at < children.size(); ++at) {
      const Json link = children.at(at);
      std::optional<std::uint32_t>& parent = parents[link.position_in(nodes)];
      if (parent) link.refuse("nodes[{}] is already a child of nodes[{}]", link.whole(), *parent);
      parent = node;
    }
  }
  return parents;
}

std::vector<std::uint32_t> order_parents_first(const Json& nodes, const Parents& parents) {
  constexpr std::uint32_t unvisited = std::numeric_limits<std::uint32_t>::max();
  // For each node, the one from which the climb that met it began.
  std::vector<std::uint32_t> met_from(parents.size(), unvisited);
  std::vector<std::uint32_t> order;
  for (std::uint32_t start = 0; start < parents.size(); ++start) {
    const auto done = std::ssize(order);
    std::optional<std::uint32_t> node = start;
    for (; node && met_from[*node] == unvisited; node = parents[*node]) {
      met_from[*node] = start;
      order.push_back(*node);
    }
    if (node && met_from[*node] == start) {
      nodes.at(*node).refuse("this is its own ancestor: the nodes form a cycle");
    }
    std::reverse(order.begin() + done, order.end());
  }
  return order;
}

// Without scenes, a file is a library of nodes, all of which are shown.
std::vector<bool> read_scene_roots(const Document& document, std::size_t node_count) {
  const Json scenes = document.root["scenes"];
  std::optional<std::uint32_t> chosen = document.source.options().scene;
  if (chosen && *chosen >= std::max<std::size_t>(scenes.size(), 1)) {
    scenes.refuse_as(ErrorKind::invalid_argument,
                     fmt::format("there is no scene {}: the file has {}, counted from 0", *chosen,
                                 scenes.size()));
  }
  if (!chosen && document.root["scene"]) chosen = document.root["scene"].position_in(scenes);

  std::vector<bool> is_root(node_count, scenes.size() == 0);
  const Json nodes = document.root["nodes"];
  const Json roots = scenes.at(chosen.value_or(0))["nodes"];
  for (std::size_t at = 0; at < roots.size(); ++at) is_root[roots.at(at).position_in(nodes)] = true;
  return is_root;
}

// The scene's nodes, the joints of their skins, and the ancestors of both.
std::vector<bool> find_needed_nodes(const Document& document, const Hierarchy& hierarchy) {
  const Json nodes = document.root["nodes"];
  const Json skins = document.root["skins"];
  std::vector<bool> needed = hierarchy.in_scene;
  std::set<std::uint32_t> used_skins;
  for (const std::uint32_t node : hierarchy.order) {
    const Json link = nodes.at(node)["skin"];
    if (hierarchy.in_scene[node] && link) used_skins.insert(link.position_in(skins));
  }
  for (const std::uint32_t skin : used_skins) {
    const Json joints = skins.at(skin)["joints"];
    if (joints.size() > max_model_file_joints) {
      joints.refuse_as(ErrorKind::limit, fmt::format("there are {}, and the limit is {}",
                                                     joints.size(), max_model_file_joints));
    }
    for (const Json& joint : joints.items()) needed[joint.position_in(nodes)] = true;
  }
  for (auto node = hierarchy.order.rbegin(); node != hierarchy.order.rend(); ++node) {
    if (needed[*node] && hierarchy.parents[*node]) needed[*hierarchy.parents[*node]] = true;
  }
  return needed;
}

}  // namespace

Hierarchy read_hierarchy(const Document& document) {
  const Json nodes = document.root["nodes"];
  Hierarchy hierarchy;
  hierarchy.parents = read_node_parents(nodes);
  hierarchy.order = order_parents_first(nodes, hierarchy.parents);
  hierarchy.in_scene = read_scene_roots(document, nodes.size());
  for (const std::uint32_t node : hierarchy.order) {
    const std::optional<std::uint32_t> parent = hierarchy.parents[node];
    if (parent && hierarchy.in_scene[*parent]) hierarchy.in_scene[node] = true;
  }
  const std::vector<bool> needed = find_needed_nodes(document, hierarchy);
  std::erase_if(hierarchy.order, [&](std::uint32_t node) { return !needed[node]; });
  return hierarchy;
}

}  // namespace daedal::gltf

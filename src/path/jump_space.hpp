// Searching from jump point to jump point: found on the way, or looked up.
#pragma once

#include <cstdint>

#include "path/jump_graph.hpp"
#include "path/jumper.hpp"
#include "path/queues.hpp"

namespace daedal::path {

// Nodes are cells. An arrival's note is the direction of the run that reached it.
class JumpSpace {
 public:
  explicit JumpSpace(const MapData& map) : map_(&map), jumper_(map) {}

  [[nodiscard]] std::size_t node_count() const { return map_->cell_count(); }
  [[nodiscard]] Point point(std::uint32_t node) const { return map_->point(node); }

  Arrival begin(Point start, Point goal) {
    goal_ = goal;
    return {map_->index(start), from_nowhere};
  }

  [[nodiscard]] Cost estimate(std::uint32_t /*node*/, Point cell) const {
    return map_->open_distance(goal_ - cell);
  }

  // Such a route costs just what was estimated, so nothing on the frontier can beat it.
  bool sees_goal(Arrival arrival, Point cell) {
    onward_ = arrival.note == from_nowhere ? map_->moves[arrival.node]
                                           : jumper_.onward(arrival.node, arrival.note);
    return jumper_.sees(cell, onward_, goal_);
  }

  template <typename Add>
  void expand(Arrival /*arrival*/, Point cell, const Add& add) const {
    jumper_.jump(cell, onward_, [&](Point found, Direction run, int cost) {
      add({map_->index(found), run}, found, cost);
    });
  }

 private:
  static constexpr std::uint32_t from_nowhere = 4;

  const MapData* map_;
  Jumper jumper_;
  Point goal_;
  Directions onward_ = 0;  // From the node that is being expanded.
};

// Nodes are the graph's jump points, and one more for the start. Notes are as in `JumpSpace`.
class JumpGraphSpace {
 public:
  explicit JumpGraphSpace(const MapData& map)
      : map_(&map), graph_(&map.jump_graph()), jumper_(map), start_node_(graph_->size()) {}

  [[nodiscard]] std::size_t node_count() const { return start_node_ + 1; }
  [[nodiscard]] Point point(std::uint32_t node) const {
    return node == start_node_ ? start_ : graph_->point(node);
  }

  Arrival begin(Point start, Point goal) {
    start_ = start;
    goal_ = goal;
    goal_distances_ = &graph_->cell_distances(map_->index(goal));
    return {.node = start_node_};
  }

  [[nodiscard]] Cost estimate(std::uint32_t node, Point cell) const {
    const int open_distance = map_->open_distance(goal_ - cell);
    if (node == start_node_) return open_distance;
    return std::max(open_distance, lower_bound(graph_->distances(node), *goal_distances_));
  }

  [[nodiscard]] bool sees_goal(Arrival arrival, Point cell) const {
    // Most often the landmarks already show that there is no straight way.
    if (estimate(arrival.node, cell) > map_->open_distance(goal_ - cell)) return false;
    return jumper_.sees(cell, map_->moves[map_->index(cell)], goal_);
  }

  template <typename Add>
  void expand(Arrival arrival, Point cell, const Add& add) const {
    if (arrival.node == start_node_) {
      jumper_.jump(cell, map_->moves[map_->index(cell)], [&](Point found, Direction run, int cost) {
        add({graph_->node_at(map_->index(found)), run}, found, cost);
      });
      return;
    }
    const std::span<const JumpGraph::Edge> edges = graph_->edges(arrival.node, arrival.note);
    for (const JumpGraph::Edge& edge : edges) graph_->prefetch(edge);
    for (const JumpGraph::Edge& edge : edges) {
      if (add({edge.node(), edge.run()}, graph_->point(edge.node()), edge.cost)) {
        __builtin_prefetch(graph_->edges(edge.node(), edge.run()).data());
      }
    }
  }

 private:
  const MapData* map_;
  const JumpGraph* graph_;
  Jumper jumper_;
  std::uint32_t start_node_;
  Point start_;
  Point goal_;
  const LandmarkDistances* goal_distances_ = nullptr;
};

}  // namespace daedal::path

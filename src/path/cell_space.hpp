// Searching from cell to cell: breadth-first search, Dijkstra's algorithm and A*.
#pragma once

#include <cmath>
#include <cstdint>

#include "path/map_data.hpp"
#include "path/queues.hpp"

namespace daedal::path {

// A `Metric` gives the `cost` of a move, and an `estimate` for an offset from the goal.
template <typename Metric>
class CellSpace {
 public:
  CellSpace(const MapData& map, Metric metric) : map_(&map), metric_(metric) {}

  [[nodiscard]] std::size_t node_count() const { return map_->cell_count(); }
  [[nodiscard]] Point point(std::uint32_t node) const { return map_->point(node); }

  Arrival begin(Point start, Point goal) {
    goal_ = goal;
    return {.node = map_->index(start)};
  }

  [[nodiscard]] Cost estimate(std::uint32_t /*node*/, Point cell) const {
    return metric_.estimate(goal_ - cell);
  }

  [[nodiscard]] bool sees_goal(Arrival /*arrival*/, Point cell) const { return cell == goal_; }

  template <typename Add>
  void expand(Arrival arrival, Point cell, const Add& add) const {
    const Directions moves = map_->moves[arrival.node];
#pragma GCC unroll 8
    for (Direction direction = 0; direction < steps.size(); ++direction) {
      if (!has(moves, direction)) continue;
      const std::uint32_t next = map_->neighbor(arrival.node, direction);
      add({.node = next}, cell + steps[direction], metric_.cost(arrival.node, next, direction));
    }
  }

 private:
  const MapData* map_;
  Metric metric_;
  Point goal_;
};

inline int no_estimate(Point /*offset*/) { return 0; }

// For cells that all cost the same. `Lanes` can order these.
template <int (*Estimate)(Point), bool CountsMoves = false>
struct EvenMetric {
  static Cost cost(std::uint32_t /*from*/, std::uint32_t /*to*/, Direction direction) {
    return CountsMoves ? straight_cost : cost_of(direction);
  }
  static Cost estimate(Point offset) { return Estimate(offset); }
};

// For any costs, heuristic and weight. It counts everything twice, so that means stay whole.
class GeneralMetric {
 public:
  GeneralMetric(const MapData& map, Heuristic heuristic, double weight)
      : costs_(map.grid.costs.data()), heuristic_(heuristic), scale_(2 * map.least_cost * weight) {}

  [[nodiscard]] Cost cost(std::uint32_t from, std::uint32_t to, Direction direction) const {
    return cost_of(direction) * (costs_[from] + costs_[to]);
  }
  [[nodiscard]] Cost estimate(Point offset) const {
    return static_cast<Cost>(scale_ * distance(offset));
  }

 private:
  [[nodiscard]] double distance(Point offset) const {
    switch (heuristic_) {
      case Heuristic::manhattan:
        return manhattan(offset);
      case Heuristic::euclidean:
        return straight_cost * std::sqrt(offset.x * offset.x + offset.y * offset.y);
      case Heuristic::chebyshev:
        return straight_cost * longer_side(offset);
      default:
        return octile(offset);
    }
  }

  const std::uint8_t* costs_;
  Heuristic heuristic_;
  double scale_;
};

}  // namespace daedal::path

// The tables of preprocessed jump point search: every jump, and distances to landmarks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "path/landmarks.hpp"
#include "path/map_data.hpp"

namespace daedal::path {

// Its nodes are the map's jump points. Each has a list of edges for each run that can reach it.
class JumpGraph {
 public:
  struct Edge {
    [[nodiscard]] std::uint32_t node() const { return list / 4; }
    [[nodiscard]] Direction run() const { return list % 4; }

    std::uint32_t list = 0;  // Of the edges that lead on from its end.
    std::int32_t cost = 0;
  };

  // Throws `ErrorKind::limit` if the tables would be too large.
  explicit JumpGraph(const MapData& map);

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(points_.size()); }
  [[nodiscard]] Point point(std::uint32_t node) const { return points_[node]; }
  // The cell must be a jump point.
  [[nodiscard]] std::uint32_t node_at(std::uint32_t cell) const { return nodes_[cell]; }

  [[nodiscard]] std::span<const Edge> edges(std::uint32_t node, Direction run) const {
    const std::uint32_t list = 4 * node + run;
    return {edges_.data() + list_starts_[list], edges_.data() + list_starts_[list + 1]};
  }

  // On a map with many jump points, a search mostly waits for memory.
  void prefetch(const Edge& edge) const {
    __builtin_prefetch(&node_distances_[edge.node()]);
    __builtin_prefetch(&points_[edge.node()]);
    __builtin_prefetch(&list_starts_[edge.list]);
  }

  [[nodiscard]] const LandmarkDistances& distances(std::uint32_t node) const {
    return node_distances_[node];
  }
  [[nodiscard]] const LandmarkDistances& cell_distances(std::uint32_t cell) const {
    return cell_distances_[cell];
  }

 private:
  void find_nodes(const MapData& map);
  void find_edges(const MapData& map);

  std::vector<Point> points_;
  std::vector<std::uint32_t> nodes_;  // By cell.
  std::vector<std::uint32_t> list_starts_;
  std::vector<Edge> edges_;
  std::vector<LandmarkDistances> cell_distances_;
  std::vector<LandmarkDistances> node_distances_;  // A copy, packed for the cache's sake.
};

}  // namespace daedal::path

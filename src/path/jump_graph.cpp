// Finding every jump point, and every jump from each.
#include "path/jump_graph.hpp"

#include "path/jumper.hpp"
#include "text/fail.hpp"

namespace daedal::path {
namespace {

// About 1 GB each.
constexpr std::uint32_t max_graph_cells = 4096 * 4096;
constexpr std::size_t max_graph_edges = std::size_t{1} << 27;

// The directions of the runs for which a cell is a jump point.
Directions stopping_runs(const MapData& map, const Jumper& jumper, std::uint32_t cell) {
  Directions runs = 0;
  if (!map.is_land(cell)) return runs;
  for_each_direction(straight_directions & ~jumper.sweeps(), [&](Direction run) {
    const bool can_enter = has(map.moves[cell], turned(run, 2));
    if (can_enter && jumper.forced_sides(cell, run) != 0) runs |= only(run);
  });
  return runs;
}

}  // namespace

JumpGraph::JumpGraph(const MapData& map) {
  if (map.cell_count() > max_graph_cells) {
    text::fail(ErrorKind::limit, "jps+ takes maps of at most {} cells, and this has {}: use jps",
               max_graph_cells, map.cell_count());
  }
  find_nodes(map);
  find_edges(map);
  cell_distances_ = measure_landmarks(map);
  node_distances_.reserve(size());
  for (const Point cell : points_) node_distances_.push_back(cell_distances_[map.index(cell)]);
}

void JumpGraph::find_nodes(const MapData& map) {
  const Jumper jumper(map);
  nodes_.resize(map.cell_count());
  for (std::uint32_t cell = 0; cell < map.cell_count(); ++cell) {
    if (stopping_runs(map, jumper, cell) == 0) continue;
    nodes_[cell] = size();
    points_.push_back(map.point(cell));
  }
}

void JumpGraph::find_edges(const MapData& map) {
  const Jumper jumper(map);
  const auto add_edge = [&](Point found, Direction run, int cost) {
    if (edges_.size() == max_graph_edges) {
      text::fail(ErrorKind::limit, "jps+ takes maps of at most {} jumps: use jps", max_graph_edges);
    }
    edges_.push_back({4 * node_at(map.index(found)) + run, cost});
  };
  list_starts_.push_back(0);
  for (const Point from : points_) {
    const std::uint32_t cell = map.index(from);
    const Directions runs = stopping_runs(map, jumper, cell);
    for (Direction run = 0; run < 4; ++run) {
      if (has(runs, run)) jumper.jump(from, jumper.onward(cell, run), add_edge);
      list_starts_.push_back(static_cast<std::uint32_t>(edges_.size()));
    }
  }
}

}  // namespace daedal::path

// Boost.Graph is slow to compile, so no other file includes it.
#include "boost_astar.hpp"

#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <vector>

namespace daedal::bench {
namespace {

using Vertex = std::uint32_t;
// Sums of doubles differ in their last bits, which would make it open vertices again.
using Weight = std::int64_t;
using WeightedGraph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight,
                                       boost::no_property, Vertex, Vertex>;

constexpr double weight_of_a_move = 1 << 30;
constexpr Weight not_reached = std::numeric_limits<Weight>::max();

constexpr Weight weight_of(double cost) { return static_cast<Weight>(cost * weight_of_a_move); }

// Throwing is how a visitor ends a search in Boost.Graph.
struct GoalReached {};

struct GoalVisitor : boost::default_astar_visitor {
  GoalVisitor(Vertex goal_vertex, std::vector<Vertex>& touched_vertices)
      : goal(goal_vertex), touched(&touched_vertices) {}

  void discover_vertex(Vertex vertex, const WeightedGraph& /*graph*/) const {
    touched->push_back(vertex);
  }
  void examine_vertex(Vertex vertex, const WeightedGraph& /*graph*/) const {
    if (vertex == goal) throw GoalReached{};
  }

  Vertex goal;
  std::vector<Vertex>* touched;
};

}  // namespace

struct BoostAstar::State {
  explicit State(const path::Map& map)
      : width(map.size().width),
        vertex_at(map.grid().costs.size()),
        diagonal(weight_of(
            map.grid().connectivity == path::Connectivity::eight ? std::numbers::sqrt2 : 2)) {
    for (int y = 0; y < map.size().height; ++y) {
      for (int x = 0; x < width; ++x) {
        if (!map.is_open({x, y})) continue;
        vertex_at[y * width + x] = static_cast<Vertex>(cells.size());
        cells.push_back({x, y});
      }
    }
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Weight> weights;
    for (const path::Point cell : cells) {
      for (const path::Move& move : map.moves(cell)) {
        edges.emplace_back(vertex_of(cell), vertex_of(move.to));
        weights.push_back(weight_of(move.cost));
      }
    }
    graph = WeightedGraph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(),
                          static_cast<Vertex>(cells.size()));
    parents.resize(cells.size());
    totals.resize(cells.size());
    distances.resize(cells.size(), not_reached);
    colors.resize(cells.size(), boost::white_color);
  }

  [[nodiscard]] Vertex vertex_of(path::Point cell) const {
    return vertex_at[cell.y * width + cell.x];
  }

  // Returns whether the goal was reached.
  bool search(Vertex start, Vertex goal) {
    const auto estimate = [this, end = cells[goal]](Vertex vertex) {
      const int across = std::abs(cells[vertex].x - end.x);
      const int down = std::abs(cells[vertex].y - end.y);
      return weight_of(1) * std::abs(across - down) + diagonal * std::min(across, down);
    };
    distances[start] = 0;
    totals[start] = estimate(start);
    try {
      boost::astar_search_no_init(
          graph, start, estimate, GoalVisitor(goal, touched), parents.data(), totals.data(),
          distances.data(), get(boost::edge_bundle, graph), colors.data(),
          get(boost::vertex_index, graph), std::less(), std::plus(), not_reached, Weight{0});
    } catch (const GoalReached&) {
      return true;
    }
    return false;
  }

  int width;
  std::vector<Vertex> vertex_at;
  std::vector<path::Point> cells;
  Weight diagonal;
  WeightedGraph graph;
  std::vector<Vertex> parents;
  std::vector<Weight> totals;
  std::vector<Weight> distances;
  std::vector<boost::default_color_type> colors;
  std::vector<Vertex> touched;
  std::vector<path::Point> route;
};

BoostAstar::BoostAstar(const path::Map& map) : state_(std::make_unique<State>(map)) {}

BoostAstar::~BoostAstar() = default;

double BoostAstar::find(path::Point start, path::Point goal) {
  State& state = *state_;
  for (const Vertex vertex : state.touched) {
    state.distances[vertex] = not_reached;
    state.colors[vertex] = boost::white_color;
  }
  state.touched.clear();

  const Vertex first = state.vertex_of(start);
  const Vertex last = state.vertex_of(goal);
  if (!state.search(first, last)) return -1;
  state.route.assign({goal});
  for (Vertex vertex = last; vertex != first; vertex = state.parents[vertex]) {
    state.route.push_back(state.cells[state.parents[vertex]]);
  }
  std::ranges::reverse(state.route);
  return static_cast<double>(state.distances[last]) / weight_of_a_move;
}

}  // namespace daedal::bench

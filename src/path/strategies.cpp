// Putting each algorithm together from a search space and a queue.
#include "path/strategies.hpp"

#include "path/best_first.hpp"
#include "path/cell_space.hpp"
#include "path/jump_space.hpp"
#include "text/fail.hpp"

namespace daedal::path {
namespace {

template <typename Queue, typename Space>
std::unique_ptr<Strategy> best_first(const char* name, bool optimal, const MapData& map,
                                     Space space) {
  return std::make_unique<BestFirst<Space, Queue>>(name, optimal, map, std::move(space));
}

std::unique_ptr<Strategy> make_bfs(const MapData& map) {
  const bool optimal = !map.has_diagonals() && map.has_even_costs();
  return best_first<Lanes>("bfs", optimal, map, CellSpace(map, EvenMetric<no_estimate, true>{}));
}

std::unique_ptr<Strategy> make_astar(const char* name, const MapData& map, Heuristic heuristic,
                                     double weight) {
  if (heuristic == Heuristic::automatic) {
    heuristic = map.has_diagonals() ? Heuristic::octile : Heuristic::manhattan;
  }
  const bool overestimates = heuristic == Heuristic::manhattan && map.has_diagonals();
  const auto in_lanes = [&](auto metric) {
    return best_first<Lanes>(name, true, map, CellSpace(map, metric));
  };
  if (map.has_even_costs()) {
    if (weight == 0) return in_lanes(EvenMetric<no_estimate>{});
    if (weight == 1 && heuristic == Heuristic::octile) return in_lanes(EvenMetric<octile>{});
    if (weight == 1 && heuristic == Heuristic::manhattan && !overestimates) {
      return in_lanes(EvenMetric<manhattan>{});
    }
  }
  const bool optimal = weight == 0 || (weight <= 1 && !overestimates);
  return best_first<Heap>(name, optimal, map,
                          CellSpace(map, GeneralMetric(map, heuristic, weight)));
}

// Jumps pass over land only, which is all that a path from land can use. Others are left to A*.
class Amphibious final : public BuiltIn {
 public:
  Amphibious(const MapData& map, std::unique_ptr<Strategy> from_land)
      : BuiltIn(from_land->name(), true),
        map_(&map),
        from_land_(std::move(from_land)),
        from_water_(make_astar("astar", map, Heuristic::automatic, 1)) {}

  void begin(Search& search) override { choose(search).begin(search); }
  void step(Search& search) override { choose(search).step(search); }
  void run(Search& search) override { choose(search).run(search); }

 private:
  Strategy& choose(const Search& search) {
    return map_->is_water(map_->index(search.start())) ? *from_water_ : *from_land_;
  }

  const MapData* map_;
  std::unique_ptr<Strategy> from_land_;
  std::unique_ptr<Strategy> from_water_;
};

template <typename Space>
std::unique_ptr<Strategy> make_jps(const char* name, const MapData& map) {
  if (!map.has_even_costs()) {
    text::fail(ErrorKind::invalid_argument,
               "{} needs all open cells to cost the same, and these cost from {} to {}: use astar",
               name, map.least_cost, map.greatest_cost);
  }
  std::unique_ptr<Strategy> jps = best_first<Heap>(name, true, map, Space(map));
  if (map.grid.water.empty()) return jps;
  return std::make_unique<Amphibious>(map, std::move(jps));
}

}  // namespace

std::unique_ptr<Strategy> make_strategy(const MapData& map, const SearcherDesc& desc) {
  if (!(desc.weight >= 0 && desc.weight <= max_weight)) {
    text::fail(ErrorKind::invalid_argument, "the weight must be from 0 to {}, not {}", max_weight,
               desc.weight);
  }
  if (desc.algorithm != Algorithm::astar &&
      (desc.weight != 1 || desc.heuristic != Heuristic::automatic)) {
    text::fail(ErrorKind::invalid_argument, "only astar takes a heuristic or a weight");
  }
  switch (desc.algorithm) {
    case Algorithm::bfs:
      return make_bfs(map);
    case Algorithm::dijkstra:
      return make_astar("dijkstra", map, Heuristic::automatic, 0);
    case Algorithm::astar:
      return make_astar("astar", map, desc.heuristic, desc.weight);
    case Algorithm::jps:
      return make_jps<JumpSpace>("jps", map);
    case Algorithm::jps_plus:
      return make_jps<JumpGraphSpace>("jps+", map);
  }
  text::fail(ErrorKind::invalid_argument, "there is no algorithm number {}",
             static_cast<int>(desc.algorithm));
}

}  // namespace daedal::path

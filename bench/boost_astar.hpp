// The baseline for path searches: Boost.Graph's A*, set up as one would for speed.
#pragma once

#include <daedal/path.hpp>
#include <memory>

namespace daedal::bench {

// The map is a compressed sparse row graph with whole-numbered weights. Its property maps are kept
// from query to query, and only what a query has touched is reset.
class BoostAstar {
 public:
  // The map's open cells must all cost 1.
  explicit BoostAstar(const path::Map& map);
  ~BoostAstar();

  // Finds the path and its cells, and returns its cost; -1 for none.
  double find(path::Point start, path::Point goal);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace daedal::bench

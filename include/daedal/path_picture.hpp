// Drawing what a search did.
#pragma once

#include <daedal/image.hpp>
#include <daedal/path_map.hpp>
#include <daedal/path_search.hpp>
#include <vector>

namespace daedal::path {

/// All that one search did.
struct Trace {
  Point start{};
  Point goal{};
  std::vector<Event> events{};  ///< In the order in which they happened.
  Result result{};
  std::vector<Point> waypoints{};  ///< Drawn if set: a path from `smooth`, say.
};

/// Searches and keeps the events. The searcher's own observer is not told of them. Throws as
/// `Searcher::find` does.
Trace record(Searcher& searcher, Point start, Point goal);

/// The map from above, with the explored cells, the frontier and the path. A cell's side takes
/// `cell_pixels`, or with 0 enough for a picture of about 1000 pixels.
Image draw(const Map& map, const Trace& trace, int cell_pixels = 0);

}  // namespace daedal::path

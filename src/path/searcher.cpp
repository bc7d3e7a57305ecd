// What every query goes through, whatever the algorithm.
#include <daedal/path.hpp>
#include <utility>

#include "path/best_first.hpp"
#include "path/map_data.hpp"
#include "path/strategies.hpp"
#include "text/fail.hpp"

namespace daedal::path {
namespace {

// An observer that throws leaves an expansion half done, and the search cannot go on from there.
template <typename Work>
void do_or_give_up(Search& search, const Work& work) {
  try {
    work();
  } catch (...) {
    search.finish({});
    throw;
  }
}

}  // namespace

void Search::report(const Event& event) {
  ++(event.kind == Event::Kind::expanded ? result_.expanded : result_.generated);
  if (observer_) observer_(event);
}

void Search::finish(std::span<const Point> path) {
  result_.path.assign(path.begin(), path.end());
  result_.cost = map_.path_cost(path).value_or(-1);
  finished_ = true;
}

void BuiltIn::finish_along(Search& search, std::span<const Point> corners) {
  const MapData& map = data_of(search.map());
  const bool diagonals = map.has_diagonals();
  int straight = 0;
  int diagonal = 0;
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const Point offset = corners[i] - corners[i - 1];
    diagonal += diagonals ? shorter_side(offset) : 0;
    straight += longer_side(offset) + (diagonals ? -shorter_side(offset) : shorter_side(offset));
  }

  std::vector<Point>& path = search.result_.path;
  path.resize(1 + straight + diagonal);
  auto next = path.begin();
  Point cell = search.start();
  const auto walk = [&](Direction direction, int length) {
    for (int i = 0; i < length; ++i, cell = cell + steps[direction]) *next++ = cell;
  };
  for (std::size_t i = corners.size() - 1; i > 0; --i) {
    const CanonicalRoute route(corners[i - 1] - corners[i], diagonals);
    walk(route.sweep, route.sweep_length);
    walk(route.run, route.run_length);
  }
  *next = cell;

  const std::int64_t cell_cost = map.least_cost;
  search.result_.cost = map.has_even_costs() ? real_cost(cell_cost * straight, cell_cost * diagonal)
                                             : *search.map().path_cost(path);
  search.finished_ = true;
}

void Strategy::run(Search& search) {
  while (!search.is_finished()) step(search);
}

Searcher::Searcher(const Map& map, const SearcherDesc& desc)
    : Searcher(map, make_strategy(data_of(map), desc)) {}

Searcher::Searcher(const Map& map, std::unique_ptr<Strategy> strategy)
    : search_(map), strategy_(std::move(strategy)) {
  if (!strategy_) text::fail(ErrorKind::invalid_argument, "a searcher needs a strategy, not null");
  search_.result_.path.reserve(data_of(map).open_count);
}

const Result& Searcher::find(Point start, Point goal) {
  begin(start, goal);
  if (!is_finished()) do_or_give_up(search_, [&] { strategy_->run(search_); });
  return result();
}

void Searcher::begin(Point start, Point goal) {
  for (const auto& [cell, role] : {std::pair(start, "start"), std::pair(goal, "goal")}) {
    if (map().contains(cell)) continue;
    text::fail(ErrorKind::invalid_argument, "the {} ({}, {}) is outside the {}x{} map", role,
               cell.x, cell.y, map().size().width, map().size().height);
  }
  search_.start_ = start;
  search_.goal_ = goal;
  search_.result_.expanded = 0;
  search_.result_.generated = 0;
  search_.finish({});
  if (!map().connects(start, goal)) return;
  if (start == goal) return search_.finish({&start, 1});
  search_.finished_ = false;
  do_or_give_up(search_, [&] { strategy_->begin(search_); });
}

bool Searcher::step() {
  if (!is_finished()) do_or_give_up(search_, [&] { strategy_->step(search_); });
  return !is_finished();
}

Observer Searcher::set_observer(Observer observer) {
  return std::exchange(search_.observer_, std::move(observer));
}

}  // namespace daedal::path

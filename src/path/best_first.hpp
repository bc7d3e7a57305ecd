// The one search loop that all the built-in algorithms share.
//
// A `Space` says what the nodes are, and offers:
//   node_count()                an upper bound on the nodes' numbers
//   begin(start, goal)          the first `Arrival` of a query
//   point(node)                 a node's cell
//   estimate(node, cell)        of the cost to the goal
//   sees_goal(arrival, cell)    whether a `CanonicalRoute` from here completes a best path; it is
//                               asked just before `expand`
//   expand(arrival, cell, add)  calls `add(arrival, cell, cost)` for each successor, which
//                               returns whether that joined the frontier
#pragma once

#include <cstdint>
#include <daedal/path.hpp>
#include <string>
#include <utility>
#include <vector>

#include "path/map_data.hpp"
#include "path/queues.hpp"

namespace daedal::path {

// What is known about each node. A label from an earlier query counts as none, so nothing is
// cleared between queries.
class Labels {
 public:
  explicit Labels(std::size_t nodes) : labels_(nodes) {}

  void restart() {
    if (++query_ != 0) return;
    std::ranges::fill(labels_, Label{});  // Once in four thousand million queries.
    query_ = 1;
  }

  // Keeps the cost and returns true if it is the best so far, and the node is not closed.
  bool improve(std::uint32_t node, Cost cost, std::uint32_t parent) {
    Label& label = labels_[node];
    if (label.query == query_ && label.cost <= cost) return false;
    label = {cost, parent, query_};
    return true;
  }

  // Returns the node's cost, or `closed` if it was closed already.
  Cost close(std::uint32_t node) { return std::exchange(labels_[node].cost, closed); }
  // The first node is its own parent.
  [[nodiscard]] std::uint32_t parent(std::uint32_t node) const { return labels_[node].parent; }

  static constexpr Cost closed = -1;

 private:
  struct Label {
    Cost cost = 0;
    std::uint32_t parent = 0;
    std::uint32_t query = 0;
  };

  std::vector<Label> labels_;
  std::uint32_t query_ = 0;
};

// What the built-in algorithms may do to a search that users' may not.
class BuiltIn : public Strategy {
 public:
  BuiltIn(std::string name, bool optimal) : name_(std::move(name)), optimal_(optimal) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] bool is_optimal() const override { return optimal_; }

 protected:
  static bool is_observed(const Search& search) { return bool(search.observer_); }
  static Result& result_of(Search& search) { return search.result_; }
  // Joins each corner to the next by its canonical route. They go from the goal to the start.
  static void finish_along(Search& search, std::span<const Point> corners);

 private:
  std::string name_;
  bool optimal_;
};

template <typename Space, typename Queue>
class BestFirst final : public BuiltIn {
 public:
  BestFirst(std::string name, bool optimal, const MapData& map, Space space)
      : BuiltIn(std::move(name), optimal),
        space_(std::move(space)),
        labels_(space_.node_count()),
        queue_(map.open_count) {
    corners_.reserve(map.open_count + 1);
  }

  void begin(Search& search) override {
    const Arrival first = space_.begin(search.start(), search.goal());
    const Cost estimate = space_.estimate(first.node, search.start());
    labels_.restart();
    labels_.improve(first.node, 0, first.node);
    queue_.restart(estimate);
    queue_.push(first, 0, estimate);
    search.report({Event::Kind::generated, search.start(), search.start()});
  }

  void step(Search& search) override { expand_next<true>(search); }

  void run(Search& search) override {
    if (is_observed(search)) return Strategy::run(search);
    while (expand_next<false>(search)) {
    }
  }

 private:
  // Returns whether there is more to do.
  template <bool Reporting>
  [[gnu::flatten]] bool expand_next(Search& search) {
    // The frontier never runs dry, since there is a route.
    Arrival arrival;
    Cost cost = Labels::closed;
    while (cost == Labels::closed) {
      arrival = queue_.pop();
      cost = labels_.close(arrival.node);
    }

    const Point cell = space_.point(arrival.node);
    if constexpr (Reporting) {
      search.report({Event::Kind::expanded, cell, space_.point(labels_.parent(arrival.node))});
    } else {
      ++result_of(search).expanded;
    }
    if (space_.sees_goal(arrival, cell)) {
      finish(search, arrival.node);
      return false;
    }

    std::size_t unreported = 0;
    space_.expand(arrival, cell, [&](Arrival next, Point next_cell, Cost step) {
      if (!labels_.improve(next.node, cost + step, arrival.node)) return false;
      queue_.push(next, cost + step, space_.estimate(next.node, next_cell));
      if constexpr (Reporting) {
        search.report({Event::Kind::generated, next_cell, cell});
      } else {
        ++unreported;
      }
      return true;
    });
    result_of(search).generated += unreported;
    return true;
  }

  [[gnu::noinline]] void finish(Search& search, std::uint32_t node) {
    corners_.assign({search.goal(), space_.point(node)});
    while (labels_.parent(node) != node) {
      node = labels_.parent(node);
      corners_.push_back(space_.point(node));
    }
    finish_along(search, corners_);
  }

  Space space_;
  Labels labels_;
  Queue queue_;
  std::vector<Point> corners_;
};

}  // namespace daedal::path

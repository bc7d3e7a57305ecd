// Plugs in an algorithm, greedy best-first search, and gives it the checks, the table and the
// picture that the built-in ones get. It links `daedal::path` alone, with no renderer.
//
// Usage: example-path_plugin [MAP SCENARIO]     With neither, it crosses a generated maze.
#include <algorithm>
#include <cmath>
#include <daedal/path.hpp>
#include <iostream>
#include <queue>
#include <vector>

namespace {

using namespace daedal::path;

// Always expands the cell that lies nearest to the goal. Quick, and often a little wrong.
class Greedy : public Strategy {
 public:
  [[nodiscard]] std::string name() const override { return "greedy"; }
  [[nodiscard]] bool is_optimal() const override { return false; }

  void begin(Search& search) override {
    width_ = search.map().size().width;
    parents_.assign(static_cast<std::size_t>(width_) * search.map().size().height, std::nullopt);
    frontier_ = {};
    reach(search, search.start(), search.start());
  }

  void step(Search& search) override {
    // The searcher has made sure that there is a route, so the frontier is never empty.
    const Point cell = frontier_.top().cell;
    frontier_.pop();
    search.report({Event::Kind::expanded, cell, *parent_of(cell)});
    if (cell == search.goal()) return search.finish(path_to(cell));
    for (const Move& move : search.map().moves(cell)) {
      if (!parent_of(move.to)) reach(search, move.to, cell);
    }
  }

 private:
  struct Candidate {
    double distance = 0;
    Point cell;

    bool operator<(const Candidate& other) const { return distance > other.distance; }
  };

  std::optional<Point>& parent_of(Point cell) { return parents_[cell.y * width_ + cell.x]; }

  void reach(Search& search, Point cell, Point parent) {
    parent_of(cell) = parent;
    frontier_.push({std::hypot(search.goal().x - cell.x, search.goal().y - cell.y), cell});
    search.report({Event::Kind::generated, cell, parent});
  }

  std::vector<Point> path_to(Point goal) {
    std::vector<Point> path{goal};
    while (*parent_of(path.back()) != path.back()) path.push_back(*parent_of(path.back()));
    std::ranges::reverse(path);
    return path;
  }

  int width_ = 0;
  std::vector<std::optional<Point>> parents_;
  std::priority_queue<Candidate> frontier_;
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 1 && argc != 3) {
    std::cerr << "Usage: example-path_plugin [MAP SCENARIO]\n";
    return 2;
  }
  const bool has_files = argc == 3;
  const Map map = has_files ? Map::load(argv[1]) : Map(daedal::maze::Maze::generate({40, 24}, 1));
  const std::vector<Query> queries =
      has_files ? load_scenario(argv[2], map) : std::vector<Query>{{.goal = {39, 23}}};

  Searcher searcher(map, std::make_unique<Greedy>());
  const Report report = run_scenario(searcher, queries);
  std::cout << report.table(has_files ? argv[1] : "maze");
  std::cerr << report.summary();
  draw(map, record(searcher, queries.back().start, queries.back().goal)).save("greedy.png");
  return report.passed() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

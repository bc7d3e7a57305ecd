// What a solver remembers of each cell.
#pragma once

#include <algorithm>
#include <daedal/maze_solver.hpp>
#include <vector>

#include "maze/grid.hpp"

namespace daedal::maze {

// It takes two bytes a cell, and clearing it seldom touches them.
class Notebook {
 public:
  explicit Notebook(Size size) : size_(size), pages_(cell_count(size)) {}

  void clear() {
    if (++round_ != 0) return;
    std::ranges::fill(pages_, Page{});
    round_ = 1;
  }

  [[nodiscard]] CellNote at(Cell cell) const {
    const Page page = pages_[cell_index(size_, cell)];
    if (page.round != round_) return {};
    const auto way = static_cast<Direction>(page.bits >> way_shift);
    return {static_cast<CellState>(page.bits & state_mask),
            (page.bits & has_way) != 0 ? std::optional(way) : std::nullopt};
  }

  [[nodiscard]] bool is_visited(Cell cell) const { return at(cell).state == CellState::visited; }

  void set(Cell cell, const CellNote& note) {
    const unsigned way = note.route ? has_way | unsigned(*note.route) << way_shift : 0;
    pages_[cell_index(size_, cell)] = {round_, std::uint8_t(way | unsigned(note.state))};
  }

  void set_state(Cell cell, CellState state) { set(cell, {state, at(cell).route}); }
  void set_route(Cell cell, std::optional<Direction> way) { set(cell, {at(cell).state, way}); }

  // Marks a cell as visited, and the new ones that it opens onto as the frontier.
  void visit(const Maze& maze, Cell cell) {
    set_state(cell, CellState::visited);
    for (const Direction way : all_directions) {
      if (maze.has_wall(cell, way) || is_visited(neighbor(cell, way))) continue;
      set_state(neighbor(cell, way), CellState::frontier);
    }
  }

  // From this cell to the route's end.
  void erase_route(Cell cell) {
    while (const std::optional<Direction> way = at(cell).route) {
      set_route(cell, std::nullopt);
      cell = neighbor(cell, *way);
    }
  }

  // Adds a move to a route that ends in `cell`, and cuts out the loop or dead end that it closes.
  Direction extend_route(Cell cell, Direction way) {
    set_route(cell, way);
    erase_route(neighbor(cell, way));
    return way;
  }

 private:
  static constexpr unsigned state_mask = 3;
  static constexpr unsigned has_way = 4;
  static constexpr unsigned way_shift = 3;

  // Blank, unless it was written in the current round.
  struct Page {
    std::uint8_t round = 0;
    std::uint8_t bits = 0;
  };

  Size size_;
  std::vector<Page> pages_;
  std::uint8_t round_ = 1;
};

}  // namespace daedal::maze

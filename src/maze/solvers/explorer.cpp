#include "maze/solvers/explorer.hpp"

#include <array>

namespace daedal::maze {

std::optional<Direction> Explorer::next_move(Cell cell, Direction facing) {
  notes_.visit(*maze_, cell);
  std::optional<Direction> way = choose_new_way(cell, facing);
  if (!way) way = way_back(cell);
  if (way) notes_.extend_route(cell, *way);
  return way;
}

bool Explorer::leads_somewhere_new(Cell cell, Direction way) const {
  return !maze_->has_wall(cell, way) && !notes_.is_visited(neighbor(cell, way));
}

// Given a choice it goes straight on half the time, and else takes one of the turnings.
std::optional<Direction> Explorer::choose_new_way(Cell cell, Direction facing) {
  std::array<Direction, 3> turnings{};
  std::uint32_t count = 0;
  for (const int quarter_turns : {1, 2, 3}) {
    const Direction way = turned(facing, quarter_turns);
    if (leads_somewhere_new(cell, way)) turnings[count++] = way;
  }
  if (leads_somewhere_new(cell, facing) && (count == 0 || random_.below(2) == 0)) return facing;
  if (count == 0) return std::nullopt;
  return turnings[random_.below(count)];
}

std::optional<Direction> Explorer::way_back(Cell cell) const {
  for (const Direction way : all_directions) {
    if (maze_->has_wall(cell, way)) continue;
    if (notes_.at(neighbor(cell, way)).route == opposite(way)) return way;
  }
  return std::nullopt;
}

}  // namespace daedal::maze

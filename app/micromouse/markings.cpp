#include "micromouse/markings.hpp"

#include <algorithm>
#include <utility>

#include "maze/grid.hpp"

namespace daedal::micromouse {
namespace {

template <typename Value>
bool change(Value& value, const Value& to) {
  return std::exchange(value, to) != to;
}

}  // namespace

Markings::Markings(Size size) : size_(size), cells_(maze::cell_count(size)) {}

bool Markings::apply(const Mark& mark) {
  bool changed = false;
  switch (mark.kind) {
    case Mark::Kind::set_wall:
    case Mark::Kind::clear_wall:
      return set_wall(mark.cell, mark.side, mark.kind == Mark::Kind::set_wall);
    case Mark::Kind::color:
      return change(edit(mark.cell).color, mark.color);
    case Mark::Kind::text:
      return change(edit(mark.cell).label, mark.label);
    case Mark::Kind::no_colors:
      for (CellMarkings& cell : cells_) changed |= change(cell.color, std::uint8_t{0});
      break;
    case Mark::Kind::no_text:
      for (CellMarkings& cell : cells_) changed |= change(cell.label, Label{});
      break;
  }
  return changed;
}

void Markings::clear() { std::ranges::fill(cells_, CellMarkings{}); }

const CellMarkings& Markings::at(Cell cell) const { return cells_[maze::cell_index(size_, cell)]; }

CellMarkings& Markings::edit(Cell cell) { return cells_[maze::cell_index(size_, cell)]; }

bool Markings::set_wall(Cell cell, Direction side, bool is_set) {
  const Cell other = neighbor(cell, side);
  if (other.x >= 0 && other.y >= 0 && other.x < size_.width && other.y < size_.height) {
    edit(other).walls[static_cast<int>(maze::opposite(side))] = is_set;
  }
  return change(edit(cell).walls[static_cast<int>(side)], is_set);
}

}  // namespace daedal::micromouse

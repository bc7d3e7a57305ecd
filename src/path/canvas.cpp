// Painting cells, and lines with soft edges.
#include "path/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "path/map_data.hpp"
#include "text/fail.hpp"

namespace daedal::path {
namespace {

Pixel blend(Pixel under, Pixel over, double amount) {
  const auto channel = [&](int from, int to) {
    return static_cast<std::uint8_t>(std::lround(from + (to - from) * amount));
  };
  return {channel(under.r, over.r), channel(under.g, over.g), channel(under.b, over.b)};
}

int choose_cell_pixels(const Map& map, int wanted) {
  const int cells = std::max(map.size().width, map.size().height);
  if (wanted < 0 || wanted > max_image_side / cells) {
    text::fail(wanted < 0 ? ErrorKind::invalid_argument : ErrorKind::limit,
               "a cell of this map can take from 1 to {} pixels, not {}", max_image_side / cells,
               wanted);
  }
  if (wanted > 0) return wanted;
  constexpr int picture_side = 1024;
  constexpr int most = 64;
  // A maze needs room for its walls.
  const int least = map.maze() == nullptr ? 1 : cells <= picture_side ? 4 : 2;
  return std::clamp((picture_side + cells / 2) / cells, least, most);
}

bool is_jump(const Event& event) {
  return std::abs(std::int64_t{event.cell.x} - event.parent.x) > 1 ||
         std::abs(std::int64_t{event.cell.y} - event.parent.y) > 1;
}

}  // namespace

Canvas::Canvas(const Map& map, const Trace& trace, int cell_pixels, double boldness)
    : map_(&map),
      trace_(&trace),
      cell_pixels_(choose_cell_pixels(map, cell_pixels)),
      image_({map.size().width * cell_pixels_, map.size().height * cell_pixels_}),
      pen_(std::max(boldness * std::max(image_.size().width, image_.size().height) / 600.0,
                    cell_pixels_ / 10.0)),
      jumps_(std::ranges::any_of(trace.events, is_jump)) {
  for (int y = 0; y < map.size().height; ++y) {
    for (int x = 0; x < map.size().width; ++x) fill_cell({x, y}, ground_color({x, y}));
  }
}

void Canvas::paint_events(std::size_t count) {
  const std::span<const Event> events = trace_->events;
  for (; painted_ < std::min(count, events.size()); ++painted_) {
    const Event& event = events[painted_];
    // A user's algorithm may report anything.
    if (!map_->contains(event.cell) || !map_->contains(event.parent)) continue;
    const bool expanded = event.kind == Event::Kind::expanded;
    const double progress = static_cast<double>(painted_) / static_cast<double>(events.size());
    const Pixel color = expanded ? blend(colors::first_explored, colors::last_explored, progress)
                                 : colors::frontier;
    if (!jumps_) {
      // Costs and water show through.
      fill_cell(event.cell, blend(ground_color(event.cell), color, expanded ? 0.75 : 1));
      continue;
    }
    const Pixel ink = expanded ? blend(color, colors::wall, 0.3) : color;
    if (expanded) {
      const CanonicalRoute route(event.cell - event.parent, data_of(*map_).has_diagonals());
      const Point bend = event.parent + steps[route.sweep] * route.sweep_length;
      stroke_through(std::array{event.parent, bend, event.cell}, pen_ / 2, ink);
    }
    stroke(center_of(event.cell), center_of(event.cell), 1.6 * pen_, ink);
  }
}

void Canvas::paint_walls() {
  const maze::Maze* const layout = map_->maze();
  if (layout == nullptr || cell_pixels_ < 2) return;
  const int thickness = std::max(1, cell_pixels_ / 8);
  const int before = thickness / 2;
  const int length = cell_pixels_ + thickness;
  for (int y = 0; y < map_->size().height; ++y) {
    for (int x = 0; x < map_->size().width; ++x) {
      const Point corner{x * cell_pixels_ - before,
                         (map_->size().height - 1 - y) * cell_pixels_ - before};
      if (layout->has_wall({x, y}, maze::Direction::north)) {
        fill(corner, {length, thickness}, colors::wall);
      }
      if (layout->has_wall({x, y}, maze::Direction::west)) {
        fill(corner, {thickness, length}, colors::wall);
      }
    }
  }
  const int rim = thickness - before;
  const Size size = image_.size();
  fill({size.width - rim, 0}, {rim, size.height}, colors::wall);
  fill({0, size.height - rim}, {size.width, rim}, colors::wall);
}

void Canvas::paint_route() {
  stroke_through(trace_->result.path, 1.5 * pen_, colors::outline);
  stroke_through(trace_->result.path, pen_, colors::route);
  stroke_through(trace_->waypoints, 0.7 * pen_, colors::waypoints);
  const double radius = std::max(0.28 * cell_pixels_, std::min(4 * pen_, 8 + pen_));
  for (const auto& [cell, color] :
       {std::pair(trace_->goal, colors::goal), std::pair(trace_->start, colors::start)}) {
    stroke_through(std::array{cell, cell}, 1.25 * radius, colors::outline);
    stroke_through(std::array{cell, cell}, radius, color);
  }
}

Canvas::Spot Canvas::center_of(Point cell) const {
  const int row = map_->maze() != nullptr ? map_->size().height - 1 - cell.y : cell.y;
  return {(cell.x + 0.5) * cell_pixels_, (row + 0.5) * cell_pixels_};
}

Pixel Canvas::ground_color(Point cell) const {
  const MapData& map = data_of(*map_);
  const std::uint32_t index = map.index(cell);
  if (!map.is_open(index)) return colors::wall;
  if (map.is_water(index)) return colors::water;
  if (map.has_even_costs()) return colors::ground;
  const double extra = map.grid.costs[index] - map.least_cost;
  return blend(colors::ground, colors::costly_ground, extra / (map.greatest_cost - map.least_cost));
}

void Canvas::fill(Point corner, Size size, Pixel color) {
  const int right = std::min(corner.x + size.width, image_.size().width);
  const int bottom = std::min(corner.y + size.height, image_.size().height);
  for (int y = std::max(corner.y, 0); y < bottom; ++y) {
    for (int x = std::max(corner.x, 0); x < right; ++x) image_.at(x, y) = color;
  }
}

void Canvas::fill_cell(Point cell, Pixel color) {
  const Spot center = center_of(cell);
  const double half = cell_pixels_ / 2.0;
  fill({static_cast<int>(center.x - half), static_cast<int>(center.y - half)},
       {cell_pixels_, cell_pixels_}, color);
}

// A line with round ends.
void Canvas::stroke(Spot from, Spot to, double radius, Pixel color) {
  const Spot along{to.x - from.x, to.y - from.y};
  const double length_squared = along.x * along.x + along.y * along.y;
  const double reach = radius + 1;
  const auto pixels_near = [&](double first, double second, int side) {
    return std::pair(std::max(0, static_cast<int>(std::min(first, second) - reach)),
                     std::min(side - 1, static_cast<int>(std::max(first, second) + reach)));
  };
  const auto [top, bottom] = pixels_near(from.y, to.y, image_.size().height);
  for (int y = top; y <= bottom; ++y) {
    // Only the part of the line that comes near this row.
    const auto x_at = [&](double row, double otherwise) {
      if (along.y == 0) return otherwise;
      return from.x + along.x * std::clamp((row - from.y) / along.y, 0.0, 1.0);
    };
    const auto [left, right] =
        pixels_near(x_at(y - reach, from.x), x_at(y + 1 + reach, to.x), image_.size().width);
    for (int x = left; x <= right; ++x) {
      const Spot offset{x + 0.5 - from.x, y + 0.5 - from.y};
      const double dot = offset.x * along.x + offset.y * along.y;
      const double share = length_squared > 0 ? std::clamp(dot / length_squared, 0.0, 1.0) : 0;
      const Spot aside{offset.x - share * along.x, offset.y - share * along.y};
      const double distance = std::sqrt(aside.x * aside.x + aside.y * aside.y);
      image_.at(x, y) =
          blend(image_.at(x, y), color, std::clamp(radius + 0.5 - distance, 0.0, 1.0));
    }
  }
}

void Canvas::stroke_through(std::span<const Point> cells, double radius, Pixel color) {
  for (std::size_t i = 1; i < cells.size(); ++i) {
    if (!map_->contains(cells[i - 1]) || !map_->contains(cells[i])) continue;
    stroke(center_of(cells[i - 1]), center_of(cells[i]), radius, color);
  }
}

}  // namespace daedal::path

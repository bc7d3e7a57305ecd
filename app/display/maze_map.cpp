// Drawing a maze's walls, start, goals and walker as rectangles.
#include "display/maze_map.hpp"

#include <algorithm>
#include <cmath>

#include "display/palette.hpp"
#include "toolkit/directions.hpp"

namespace daedal::app {
namespace {

constexpr int most_cells_across = 24;

// The cells that show, and where.
class MapSheet {
 public:
  MapSheet(const MazeMap& map, glm::vec2 corner, float side) : corner_(corner) {
    const glm::ivec2 whole(map.maze->size().width, map.maze->size().height);
    cells = glm::min(whole, most_cells_across);
    first = glm::clamp(glm::ivec2(map.walker) - cells / 2, glm::ivec2(0), whole - cells);
    pitch = side / static_cast<float>(std::max({cells.x, cells.y, 8}));
  }

  // Takes cells east and north of the maze's corner.
  [[nodiscard]] glm::vec2 point_at(glm::dvec2 place) const {
    const glm::vec2 within(place - glm::dvec2(first));
    return corner_ + pitch * glm::vec2(within.x, static_cast<float>(cells.y) - within.y);
  }

  glm::ivec2 first;
  glm::ivec2 cells;
  float pitch;  // Points a cell.

 private:
  glm::vec2 corner_;
};

// Walls along one axis, with each unbroken run as one rectangle.
void add_walls(Overlay& overlay, const maze::Maze& maze, const MapSheet& sheet, int axis) {
  const float thickness = std::max(1.0F, std::round(overlay.scale())) / overlay.scale();
  const maze::Direction side = axis == 0 ? maze::Direction::south : maze::Direction::west;
  for (int line = 0; line <= sheet.cells[1 - axis]; ++line) {
    const auto post = [&](int along) {
      return sheet.first + (axis == 0 ? glm::ivec2(along, line) : glm::ivec2(line, along));
    };
    const auto is_closed = [&](int along) {
      return along < sheet.cells[axis] && maze.has_wall({post(along).x, post(along).y}, side);
    };
    for (int along = 0; along < sheet.cells[axis]; ++along) {
      if (!is_closed(along)) continue;
      const glm::vec2 from = sheet.point_at(post(along));
      while (is_closed(along)) ++along;
      const glm::vec2 to = sheet.point_at(post(along));
      overlay.add(Rectangle{glm::min(from, to), glm::abs(to - from) + thickness, palette::faint});
    }
  }
}

void add_marked_cells(Overlay& overlay, const maze::Maze& maze, const MapSheet& sheet) {
  for (int y = sheet.first.y; y < sheet.first.y + sheet.cells.y; ++y) {
    for (int x = sheet.first.x; x < sheet.first.x + sheet.cells.x; ++x) {
      const bool is_goal = maze.is_goal({x, y});
      if (!is_goal && maze.start() != maze::Cell{x, y}) continue;
      overlay.add(Rectangle{sheet.point_at({x, y + 1}), glm::vec2(sheet.pitch),
                            is_goal ? palette::goal : palette::start});
    }
  }
}

// A body, and a nose that shows the heading.
void add_walker(Overlay& overlay, const MazeMap& map, const MapSheet& sheet) {
  const auto add_dot = [&](glm::vec2 center, float radius, glm::vec4 color) {
    overlay.add(Rectangle{center - radius, glm::vec2(2 * radius), color, radius});
  };
  const float radius = std::clamp(0.36F * sheet.pitch, 3.0F, 5.0F);
  const glm::vec2 center = sheet.point_at(map.walker) + 0.5F;
  const glm::vec3 ahead = toolkit::forward_of(heading_and_pitch(map.heading, 0));
  add_dot(center, radius, palette::accent);
  add_dot(center + radius * glm::vec2(ahead.x, ahead.z), radius / 2, palette::text);
}

}  // namespace

glm::vec2 map_size(const MazeMap& map, float side) {
  const MapSheet sheet(map, {}, side);
  return sheet.pitch * glm::vec2(sheet.cells);
}

void add_map(Overlay& overlay, const MazeMap& map, glm::vec2 corner, float side) {
  const MapSheet sheet(map, corner, side);
  add_marked_cells(overlay, *map.maze, sheet);
  add_walls(overlay, *map.maze, sheet, 0);
  add_walls(overlay, *map.maze, sheet, 1);
  add_walker(overlay, map, sheet);
}

}  // namespace daedal::app

// Finding the cells that a camera between floor and roof can see through the open walls.
#pragma once

#include <daedal/camera.hpp>
#include <optional>
#include <span>
#include <vector>

#include "maze/world/chunk.hpp"
#include "maze/world/glazing.hpp"

namespace daedal::maze {

// A maze's walls, as far as sight goes.
struct Walls {
  [[nodiscard]] bool hide(Cell cell, Direction side) const {
    return wall_stands(maze, cell, side) &&
           !(openings && openings->at(cell, side) == Opening::pane);
  }

  const Maze& maze;
  std::optional<Openings> openings{};  // In a glazed theme.
};

// Walls reach from floor to roof, so the ground plan tells all. Around the eye it has four
// quadrants, and in each a ray only ever moves to the next cell of its row or column. One sweep
// therefore carries the fan of rays that reach each cell on to its two neighbours.
class PortalCuller {
 public:
  // Whether walls hide anything for certain from this camera.
  static bool applies(const Maze& maze, const Camera& camera);

  // No area may be wider than `widest_area` cells.
  explicit PortalCuller(int widest_area);

  // The chunks of every cell in `area` that may be seen, some more than once. The camera must be
  // one that `applies`, inside `area`. The result is valid until the next call.
  std::span<const Cell> visible_chunks(const Walls& walls, const Area& area, const Camera& camera,
                                       float aspect);

  // The same for the cells themselves.
  std::span<const Cell> visible_cells(const Walls& walls, const Area& area, const Camera& camera,
                                      float aspect);

  // Rays of one quadrant, by their slant: from 0 along its rows to 1 along its columns.
  struct Fan {
    double low = 1.0;
    double high = 0.0;

    [[nodiscard]] bool empty() const { return low > high; }
  };

 private:
  template <typename Visit>
  void sweep_all(const Walls& walls, const Area& area, const Camera& camera, float aspect,
                 const Visit& visit);

  std::vector<Fan> entering_;  // From the row before, for each column.
  std::vector<Cell> found_;
};

}  // namespace daedal::maze

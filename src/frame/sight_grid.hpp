// A coarse picture of how far a view reaches, which tells where in it a flat surface shows.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/arena.hpp"
#include "frame/snapshot.hpp"

namespace daedal {

// Cells of a grid, from the first to before the end.
struct CellRange {
  void include(const CellRange& other) {
    *this = {glm::min(first, other.first), glm::max(end, other.end)};
  }

  glm::ivec2 first{max_image_side};
  glm::ivec2 end{0};
};

// A piece of a plane: the part in a box.
struct FlatPatch {
  glm::dvec4 plane{0.0};
  Bounds box;
};

// Depth is sampled only at the cells' corners, so a gap narrower than a cell may be missed. It
// lives in an arena.
class SightGrid {
 public:
  // It starts with nothing in the way.
  SightGrid(const ViewSnapshot& view, int cell_side, Arena& arena);

  // Hides what lies behind these, as far as they are solid and simple enough to draw quickly.
  void add_occluders(std::span<const Draw> draws);

  [[nodiscard]] glm::ivec2 size() const { return size_; }

  // Calls `visit(cell)` for each cell in which the patch may show.
  template <typename Visit>
  void for_each_cell_of(const FlatPatch& patch, const Visit& visit) const {
    const Outline outline = outline_of(patch);
    for (int y = 0; y < size_.y; ++y) {
      const auto [first, end] = run_in_row(outline.sides, y, size_.x);
      for (int x = first; x < end; ++x) {
        if (shows(outline, x, y)) visit(glm::ivec2(x, y));
      }
    }
  }

 private:
  // Linear in (x, y, 1). At a cell's top left corner, each gives the most that it has in the cell.
  struct Outline {
    std::array<glm::vec3, 8> sides;  // Not negative inside.
    glm::vec3 depth;
  };

  // The part of a row, of so many points, in which no side is negative.
  static std::array<int, 2> run_in_row(std::span<const glm::vec3> sides, int y, int count);

  [[nodiscard]] Outline outline_of(const FlatPatch& patch) const;
  [[nodiscard]] bool shows(const Outline& outline, int x, int y) const;
  static float cells_around(const Bounds& box, const glm::mat4& to_grid);
  void add_triangle(const std::array<glm::vec4, 3>& corners, float culled_sign);

  glm::ivec2 size_;
  glm::mat4 to_grid_;  // To cells from the top left, and depth, all times w.
  glm::dmat4 planes_to_grid_;
  std::span<float> depths_;  // At the corners, row by row.
};

}  // namespace daedal

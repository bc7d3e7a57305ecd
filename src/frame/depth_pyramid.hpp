// A coarse picture of how far the view reaches, against which boxes are tested.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "frame/snapshot.hpp"

namespace daedal {

// Each cell holds the least, so the farthest, depth of the pixels in it.
class DepthPyramid {
 public:
  // The pixels along a side of the finest cells.
  static constexpr int cell_side = 8;

  static Size cells_over(Size pixels) {
    return {(pixels.width + cell_side - 1) / cell_side,
            (pixels.height + cell_side - 1) / cell_side};
  }

  // It then hides nothing.
  void begin(const glm::mat4& view_projection, Size pixels);
  // Takes in a picture of finest cells. In each cell the nearer depth stays.
  void add(std::span<const float> depths);
  // True only if nothing in the box can pass the depth test.
  [[nodiscard]] bool hides(const Bounds& box) const;

 private:
  struct Level {
    std::size_t first = 0;
    Size size;
  };

  [[nodiscard]] float at(const Level& level, int x, int y) const {
    return depths_[level.first + static_cast<std::size_t>(y) * level.size.width + x];
  }
  // Of the finest cells from `low` to `high`, as the level at which they are few has them.
  [[nodiscard]] bool all_nearer_than(float depth, glm::ivec2 low, glm::ivec2 high) const;

  glm::mat4 view_projection_{1.0F};
  Size pixels_;
  std::array<Level, 12> levels_{};  // Enough for the largest picture.
  std::size_t level_count_ = 0;
  bool is_blank_ = true;
  std::vector<float> depths_;
};

}  // namespace daedal

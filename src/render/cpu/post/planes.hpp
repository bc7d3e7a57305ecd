// Whole pictures of floats, one plane for each quantity, as post effects read and write them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "frame/post_plan.hpp"
#include "platform/huge_pages.hpp"
#include "render/cpu/block.hpp"

namespace daedal::cpu {

// Where one vector of a block lies.
struct Spot {
  int x;
  int y;
};

inline Spot spot_in(glm::ivec2 corner, int i) {
  return {corner.x + i % block_side, corner.y + i / block_side};
}

// Planes of one size. A read beyond an edge gets the nearest entry: rows are clamped, and each row
// has margins that repeat its ends. Planes of equal size have the same `index`.
class Planes {
 public:
  static constexpr int margin = post::max_reach + 2 * block_side;

  // The content is kept if nothing changes, and is otherwise 0.
  void fit(Size size, int count);
  // Fills the margins beside one row of blocks.
  void extend_rows(int top);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] int index(int x, int y) const {
    return std::clamp(y, 0, size_.height - 1) * stride_ + x;
  }
  [[nodiscard]] int index(Spot spot) const { return index(spot.x, spot.y); }
  // One past the last entry of the block at `corner` whose row exists.
  [[nodiscard]] int end_of(glm::ivec2 corner) const {
    return std::min(block_side, size_.height - corner.y) * block_side;
  }

  float* operator[](int plane) { return &values_[plane * plane_size_ + margin]; }
  const float* operator[](int plane) const { return &values_[plane * plane_size_ + margin]; }

 private:
  HugePageVector<float> values_;
  Size size_{};
  int count_ = 0;
  int stride_ = 0;
  std::size_t plane_size_ = 0;
};

// One value for each square of a picture.
template <typename T>
class SquareGrid {
 public:
  // The content is kept if nothing changes, and is otherwise `T{}`.
  void fit(Size size) {
    if (size != size_) items_.assign(static_cast<std::size_t>(size.width) * size.height, T{});
    size_ = size;
  }

  [[nodiscard]] Size size() const { return size_; }
  T& operator[](glm::ivec2 place) { return items_[place.y * size_.width + place.x]; }
  const T& operator[](glm::ivec2 place) const { return items_[place.y * size_.width + place.x]; }

  // Calls `visit(item, offset)` for those up to `reach` squares from `place` along each axis.
  template <typename Visit>
  void visit_around(glm::ivec2 place, int reach, const Visit& visit) const {
    const glm::ivec2 first = glm::max(place - reach, 0);
    const glm::ivec2 last = glm::min(place + reach, glm::ivec2(size_.width, size_.height) - 1);
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit((*this)[{x, y}], glm::ivec2(x, y) - place);
    }
  }

 private:
  std::vector<T> items_;
  Size size_{};
};

// The channels of a `LightBlock`. Most blocks have no excess, and its planes are 0 there.
struct LightPlanes : Planes {
  void fit(Size size) {
    Planes::fit(size, channel::count);
    has_excess.fit(in_squares(size, block_side));
  }
  // Whether any entry up to `reach` from a block has some.
  [[nodiscard]] bool has_excess_near(glm::ivec2 corner, int reach) const;

  SquareGrid<std::uint8_t> has_excess;  // For each block.
};

}  // namespace daedal::cpu

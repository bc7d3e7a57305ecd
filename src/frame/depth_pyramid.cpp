#include "frame/depth_pyramid.hpp"

#include <algorithm>
#include <limits>

namespace daedal {
namespace {

// Lines and points reach half a pixel past their vertices, and so do samples past their centres.
constexpr float margin_in_pixels = 1.5F;
// Rasterisers round depths differently, and a box's corners otherwise than its vertices.
constexpr float relative_depth_margin = 1.0F / 1024;
constexpr float absolute_depth_margin = 4 * std::numeric_limits<float>::epsilon();
constexpr int most_cells_across = 8;

}  // namespace

void DepthPyramid::begin(const glm::mat4& view_projection, Size pixels) {
  view_projection_ = view_projection;
  pixels_ = pixels;
  level_count_ = 0;
  is_blank_ = true;
  std::size_t total = 0;
  for (Size size = cells_over(pixels);; size = {(size.width + 1) / 2, (size.height + 1) / 2}) {
    levels_.at(level_count_++) = {total, size};
    total += static_cast<std::size_t>(size.width) * size.height;
    if (std::max(size.width, size.height) <= most_cells_across) break;
  }
  depths_.assign(total, 0.0F);
}

void DepthPyramid::add(std::span<const float> depths) {
  is_blank_ = false;
  for (std::size_t i = 0; i < depths.size(); ++i) depths_[i] = std::max(depths_[i], depths[i]);
  for (std::size_t number = 1; number < level_count_; ++number) {
    const Level& finer = levels_[number - 1];
    float* out = &depths_[levels_[number].first];
    for (int top = 0; top < finer.size.height; top += 2) {
      const int bottom = std::min(top + 1, finer.size.height - 1);
      for (int left = 0; left < finer.size.width; left += 2) {
        const int right = std::min(left + 1, finer.size.width - 1);
        *out++ = std::min(std::min(at(finer, left, top), at(finer, right, top)),
                          std::min(at(finer, left, bottom), at(finer, right, bottom)));
      }
    }
  }
}

bool DepthPyramid::hides(const Bounds& box) const {
  if (is_blank_) return false;
  const glm::mat4& to_clip = view_projection_;
  const std::array<glm::vec4, 2> along_x{to_clip[0] * box.min.x, to_clip[0] * box.max.x};
  const std::array<glm::vec4, 2> along_y{to_clip[1] * box.min.y, to_clip[1] * box.max.y};
  const std::array<glm::vec4, 2> along_z{to_clip[2] * box.min.z + to_clip[3],
                                         to_clip[2] * box.max.z + to_clip[3]};
  glm::vec3 least(infinity);
  glm::vec3 most(-infinity);
  for (unsigned corner = 0; corner < 8; ++corner) {
    const glm::vec4 clip =
        along_x[corner & 1U] + along_y[corner >> 1U & 1U] + along_z[corner >> 2U];
    const glm::vec3 point = glm::vec3(clip) / clip.w;
    // It reaches past the near plane, or beyond what floats hold.
    if (!(clip.z < clip.w && clip.w > 0) || std::isnan(point.x + point.y + point.z)) return false;
    least = glm::min(least, point);
    most = glm::max(most, point);
  }
  const glm::vec2 size(pixels_.width, pixels_.height);
  const auto cell_at = [&size](float x, float y, float margin) {
    const glm::vec2 pixel = (glm::vec2(x, -y) + 1.0F) * 0.5F * size + margin;
    return glm::ivec2(glm::clamp(pixel, glm::vec2(0.0F), size - 1.0F)) / cell_side;
  };
  const float nearest = std::max(most.z, 0.0F);
  return all_nearer_than(nearest * (1 + relative_depth_margin) + absolute_depth_margin,
                         cell_at(least.x, most.y, -margin_in_pixels),
                         cell_at(most.x, least.y, margin_in_pixels));
}

bool DepthPyramid::all_nearer_than(float depth, glm::ivec2 low, glm::ivec2 high) const {
  std::size_t number = 0;
  for (; std::max(high.x - low.x, high.y - low.y) >= most_cells_across; ++number) {
    low /= 2;
    high /= 2;
  }
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      if (at(levels_[number], x, y) <= depth) return false;
    }
  }
  return true;
}

}  // namespace daedal

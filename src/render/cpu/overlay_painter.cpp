#include "render/cpu/overlay_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>

#include "core/srgb.hpp"
#include "frame/overlay_plan.hpp"
#include "render/cpu/sprite_sampler.hpp"

namespace daedal::cpu {
namespace {

constexpr int overlay_band_rows = 32;
// From this many pixels on, it pays to work out what one colour makes of every byte.
constexpr int least_pixels_for_table = 1024;

// Pixels from `low` to before `high`.
struct PaintedArea {
  glm::ivec2 low;
  glm::ivec2 high;
};

// Lays a colour that is multiplied by its alpha over a pixel that is not.
class PixelBlender {
 public:
  Pixel operator()(const glm::vec4& color, Pixel under) const {
    if (color.a <= 0) return under;
    const bool is_opaque = under.a == 255;
    const float kept = (1 - color.a) * (is_opaque ? 1 : static_cast<float>(under.a) / 255);
    const glm::vec3 sum =
        glm::vec3(color) + glm::vec3(linear_[under.r], linear_[under.g], linear_[under.b]) * kept;
    if (is_opaque) return {encode_(sum.r), encode_(sum.g), encode_(sum.b)};
    const float alpha = color.a + kept;
    return {encode_(sum.r / alpha), encode_(sum.g / alpha), encode_(sum.b / alpha),
            static_cast<std::uint8_t>(std::lround(alpha * 255))};
  }

 private:
  const std::array<float, 256>& linear_ = srgb_byte_table();
  SrgbEncoder encode_;
};

float corner_coverage(const OverlayQuad& quad, glm::ivec2 pixel) {
  const glm::vec2 centre = glm::vec2(pixel) + 0.5F;
  const glm::vec2 to_edges = glm::min(centre - glm::vec2(quad.low), glm::vec2(quad.high) - centre);
  const glm::vec2 outwards = quad.corner_radius - to_edges;
  if (outwards.x <= 0 || outwards.y <= 0) return 1;
  return std::clamp(quad.corner_radius + 0.5F - glm::length(outwards), 0.0F, 1.0F);
}

class QuadPainter {
 public:
  QuadPainter(const OverlayPlan& plan, Image& picture) : plan_(plan), picture_(picture) {}

  void paint(const OverlayQuad& quad, const PaintedArea& area) {
    if (quad.mask != OverlayQuad::none) return paint_glyph(quad, area);
    if (quad.texture != OverlayQuad::none) return paint_sprite(quad, area);
    paint_rectangle(quad, area, quad.color);
  }

 private:
  // `change(place, pixel)` gives each pixel's new value.
  template <typename Change>
  void change_each(PaintedArea area, const Change& change) {
    for (int y = area.low.y; y < area.high.y; ++y) {
      Pixel* row = &picture_.at(0, y);
      for (int x = area.low.x; x < area.high.x; ++x) row[x] = change(glm::ivec2(x, y), row[x]);
    }
  }

  void paint_glyph(const OverlayQuad& quad, const PaintedArea& area) {
    const std::uint8_t* mask = &plan_.masks[quad.mask];
    const int width = quad.high.x - quad.low.x;
    change_each(area, [&](glm::ivec2 place, Pixel under) {
      const std::uint8_t byte = mask[(place.y - quad.low.y) * width + place.x - quad.low.x];
      if (byte == 0) return under;
      const float coverage = static_cast<float>(byte) / 255;
      return blend_(quad.color * (coverage + quad.weight * coverage * (1 - coverage)), under);
    });
  }

  void paint_sprite(const OverlayQuad& quad, const PaintedArea& area) {
    const SpriteSampler sampler(quad, *plan_.textures[quad.texture]);
    if (sampler.shows_blocks()) return paint_blocks(quad, area, sampler);
    change_each(area, [&](glm::ivec2 place, Pixel under) {
      return blend_(sampler.color_at(place) * quad.color * corner_coverage(quad, place), under);
    });
  }

  // The same bytes, sooner: each texel is a rectangle.
  void paint_blocks(const OverlayQuad& quad, const PaintedArea& area,
                    const SpriteSampler& sampler) {
    const auto block_end = [&](glm::ivec2 place, int axis) {
      const glm::ivec2 texel = sampler.nearest_texel(place);
      while (place[axis] < area.high[axis] && sampler.nearest_texel(place) == texel) ++place[axis];
      return place[axis];
    };
    for (PaintedArea block{area.low, area.low}; block.low.y < area.high.y;
         block.low.y = block.high.y) {
      block.high.y = block_end(block.low, 1);
      for (block.low.x = area.low.x; block.low.x < area.high.x; block.low.x = block.high.x) {
        block.high.x = block_end(block.low, 0);
        paint_rectangle(quad, block, sampler.color_at(block.low) * quad.color);
      }
    }
  }

  void paint_rectangle(const OverlayQuad& quad, const PaintedArea& area, const glm::vec4& color) {
    const auto rounded = [&](glm::ivec2 place, Pixel under) {
      return blend_(color * corner_coverage(quad, place), under);
    };
    const auto corner_columns = static_cast<int>(std::ceil(quad.corner_radius));
    const int left = std::clamp(quad.low.x + corner_columns, area.low.x, area.high.x);
    const int right = std::clamp(quad.high.x - corner_columns, left, area.high.x);
    change_each({area.low, {left, area.high.y}}, rounded);
    fill({{left, area.low.y}, {right, area.high.y}}, color);
    change_each({{right, area.low.y}, area.high}, rounded);
  }

  // Each way gives the same bytes.
  void fill(const PaintedArea& area, const glm::vec4& color) {
    if (color.a == 1) {
      const Pixel solid = blend_(color, {});
      return change_each(area, [solid](glm::ivec2 /*place*/, Pixel /*under*/) { return solid; });
    }
    const glm::ivec2 size = area.high - area.low;
    if (size.x * size.y < least_pixels_for_table) {
      return change_each(area,
                         [&](glm::ivec2 /*place*/, Pixel under) { return blend_(color, under); });
    }
    std::array<Pixel, 256> over_grey;
    for (std::size_t grey = 0; grey < over_grey.size(); ++grey) {
      const auto byte = static_cast<std::uint8_t>(grey);
      over_grey[grey] = blend_(color, {byte, byte, byte});
    }
    change_each(area, [&](glm::ivec2 /*place*/, Pixel under) {
      if (under.a != 255) return blend_(color, under);
      return Pixel{over_grey[under.r].r, over_grey[under.g].g, over_grey[under.b].b};
    });
  }

  const OverlayPlan& plan_;
  Image& picture_;
  PixelBlender blend_;
};

}  // namespace

void paint_overlay(const ViewSnapshot& view, ThreadPool& threads) {
  if (view.overlay == nullptr) return;
  const Size size = view.size;
  threads.run((size.height + overlay_band_rows - 1) / overlay_band_rows, [&](std::uint32_t number) {
    const int top = static_cast<int>(number) * overlay_band_rows;
    const PaintedArea band{{0, top}, {size.width, std::min(top + overlay_band_rows, size.height)}};
    QuadPainter painter(*view.overlay, view.target->image);
    for (const OverlayQuad& quad : view.overlay->quads) {
      const PaintedArea area{glm::max(quad.low, band.low), glm::min(quad.high, band.high)};
      if (area.low.y < area.high.y && area.low.x < area.high.x) painter.paint(quad, area);
    }
  });
}

}  // namespace daedal::cpu

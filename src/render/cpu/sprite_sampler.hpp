// Reads a texture for an overlay. Unlike a material's sampler, it never leaves the sprite's part of
// the texture, and it weighs texels by their alpha, so that edges have no fringe.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <glm/common.hpp>

#include "core/srgb.hpp"
#include "overlay/overlay_list.hpp"
#include "resources/texture.hpp"

namespace daedal::cpu {

class SpriteSampler {
 public:
  SpriteSampler(const OverlayQuad& quad, const TextureResource& texture)
      : quad_(quad),
        texture_(texture),
        uv_step_((quad.uv_high - quad.uv_low) / glm::vec2(quad.high - quad.low)) {
    const glm::vec2 steps = glm::abs(uv_step_) * level_at(0).size;
    float texels_per_pixel = std::max(steps.x, steps.y);
    const std::size_t last = texture.levels.size() - 1;
    std::size_t level = 0;
    for (; texels_per_pixel >= 2 && level < last; ++level) texels_per_pixel /= 2;
    fine_ = level_at(level);
    if (level == last || texels_per_pixel <= 1) return;
    coarse_ = level_at(level + 1);
    coarse_share_ = texels_per_pixel - 1;
  }

  // Whether each texel shows as a block of one colour, of several pixels each way.
  [[nodiscard]] bool shows_blocks() const {
    const glm::vec2 steps = glm::abs(uv_step_) * fine_.size;
    return texture_.filter == Filter::nearest && std::max(steps.x, steps.y) <= 0.5F;
  }

  [[nodiscard]] glm::ivec2 nearest_texel(glm::ivec2 pixel) const {
    return uv_at(pixel) * fine_.size + sprite_texel_bias;
  }

  // Multiplied by its alpha.
  [[nodiscard]] glm::vec4 color_at(glm::ivec2 pixel) const {
    if (texture_.filter == Filter::nearest) return texel(fine_, nearest_texel(pixel));
    const glm::vec2 uv = uv_at(pixel);
    const glm::vec4 fine = bilinear(fine_, uv);
    return coarse_share_ > 0 ? between(fine, bilinear(coarse_, uv), coarse_share_) : fine;
  }

 private:
  struct Level {
    const Image* image = nullptr;
    glm::vec2 size{0.0F};
    // The texels that the sprite shows.
    glm::ivec2 first{0};
    glm::ivec2 last{0};
  };

  // Equal ends give exactly that value.
  static glm::vec4 between(const glm::vec4& from, const glm::vec4& to, float share) {
    return from + (to - from) * share;
  }

  [[nodiscard]] glm::vec2 uv_at(glm::ivec2 pixel) const {
    return quad_.uv_low + (glm::vec2(pixel - quad_.low) + 0.5F) * uv_step_;
  }

  [[nodiscard]] Level level_at(std::size_t number) const {
    const Image& image = texture_.levels[number];
    const glm::vec2 size(image.size().width, image.size().height);
    const glm::vec2 from = glm::min(quad_.uv_low, quad_.uv_high) * size + sprite_texel_bias;
    const glm::vec2 to = glm::max(quad_.uv_low, quad_.uv_high) * size - sprite_texel_bias;
    const glm::ivec2 last(to);
    return {&image, size, glm::min(glm::ivec2(from), last), last};
  }

  [[nodiscard]] glm::vec4 texel(const Level& level, glm::ivec2 place) const {
    place = glm::clamp(place, level.first, level.last);
    const Pixel bytes = level.image->at(place.x, place.y);
    const glm::vec3 color = texture_.color_space == ColorSpace::srgb
                                ? glm::vec3(linear_[bytes.r], linear_[bytes.g], linear_[bytes.b])
                                : glm::vec3(bytes.r, bytes.g, bytes.b) / 255.0F;
    return glm::vec4(color, 1) * (bytes.a == 255 ? 1 : static_cast<float>(bytes.a) / 255);
  }

  [[nodiscard]] glm::vec4 bilinear(const Level& level, glm::vec2 uv) const {
    // Half a texel on and not back, so that it is positive and cutting it rounds down.
    const glm::vec2 place = uv * level.size + 0.5F;
    const glm::ivec2 after(place);
    const glm::vec2 share = place - glm::vec2(after);
    const auto row = [&](int y) {
      return between(texel(level, {after.x - 1, y}), texel(level, {after.x, y}), share.x);
    };
    return between(row(after.y - 1), row(after.y), share.y);
  }

  const OverlayQuad& quad_;
  const TextureResource& texture_;
  const std::array<float, 256>& linear_ = srgb_byte_table();
  glm::vec2 uv_step_;
  Level fine_;
  Level coarse_;
  float coarse_share_ = 0;
};

}  // namespace daedal::cpu

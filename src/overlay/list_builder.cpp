#include "overlay/list_builder.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "core/checks.hpp"
#include "core/fail.hpp"
#include "core/geometry.hpp"
#include "overlay/limits.hpp"
#include "resources/store.hpp"

namespace daedal::overlay {
namespace {

// A glyph is rasterised at this many places within a pixel, so that letters are spaced evenly.
constexpr int glyph_phases = 4;
// In pixels. It is far outside any picture, and floats still hold half pixels there.
constexpr float farthest_place = 1 << 22;

constexpr Rules text_rules{"a text"};
constexpr Rules sprite_rules{"a sprite"};

glm::vec4 premultiplied(const glm::vec4& color, const Rules& rules) {
  rules.require(is_finite(color), "colour must be finite");
  const glm::vec4 clamped = glm::clamp(color, 0.0F, 1.0F);
  return {glm::vec3(clamped) * clamped.a, clamped.a};
}

// Halves round up on both sides of 0, so that a thing keeps its size as it moves.
glm::ivec2 nearest_pixel(glm::vec2 place) {
  return glm::floor(glm::clamp(place, -farthest_place, farthest_place) + 0.5F);
}

}  // namespace

ListBuilder::ListBuilder(const ResourceStore& store, FontSet& fonts)
    : fonts_(fonts), typesetter_(fonts), atlas_(fonts) {
  list_.store = &store;
  list_.reserve_usual();
}

void ListBuilder::set_scale(float scale) {
  Rules{"an overlay"}.require(scale > 0 && std::isfinite(scale),
                              "scale must be finite and above 0");
  scale_ = scale;
}

void ListBuilder::clear() {
  list_.clear();
  atlas_.begin_masks();
}

glm::vec2 ListBuilder::measure(const Text& text) { return layout_of(text).size; }

TextLayout ListBuilder::layout_of(const Text& text) {
  text_rules.require(text.size > 0 && std::isfinite(text.size), "size must be finite and above 0");
  text_rules.require(text.line_height >= 0 && std::isfinite(text.line_height),
                     "line height must be finite and not negative");
  text_rules.require(!std::isnan(text.width), "width must be a number");
  if (text.text.size() > max_text_bytes) {
    fail(ErrorKind::limit, "a text has {} bytes, and the limit is {}", text.text.size(),
         max_text_bytes);
  }
  if (const std::uint64_t version = fonts_.follow_mounts(); version != fonts_version_) {
    fonts_version_ = version;
    typesetter_.forget();
    atlas_.forget();
  }
  return typesetter_.set(text);
}

void ListBuilder::add(const Text& text) {
  text_rules.require(is_finite(text.position), "position must be finite");
  if (text.size * scale_ > max_text_pixels && std::isfinite(text.size)) {
    fail(ErrorKind::limit, "a text's size is {} pixels, and the limit is {}", text.size * scale_,
         max_text_pixels);
  }
  const TextLayout layout = layout_of(text);
  const std::size_t quads_before = list_.quads.size();
  const std::size_t masks_before = list_.masks.size();
  try {
    add_glyphs(text, layout);
  } catch (...) {
    list_.quads.resize(quads_before);
    list_.masks.resize(masks_before);
    atlas_.begin_masks();
    throw;
  }
}

// The box's corner and each baseline lie on whole pixels, so text looks the same wherever it is.
void ListBuilder::add_glyphs(const Text& text, const TextLayout& layout) {
  const glm::vec4 color = premultiplied(text.color, text_rules);
  // Blended in linear light, dark letters on a light ground would look much thinner than they are.
  const float weight =
      1 - std::clamp(std::max({text.color.r, text.color.g, text.color.b}), 0.0F, 1.0F);
  const glm::ivec2 corner = nearest_pixel(text.position * scale_);
  const auto size = static_cast<int>(std::lround(text.size * scale_ * subpixels));
  for (const PlacedGlyph& glyph : layout.glyphs) {
    const glm::vec2 pen = glyph.pen * scale_;
    if (!is_finite(pen)) continue;
    const int phases = nearest_pixel(pen * float{glyph_phases}).x;
    const int phase = phases & (glyph_phases - 1);
    const glm::ivec2 pixel =
        corner + glm::ivec2((phases - phase) / glyph_phases, nearest_pixel(pen).y);
    OverlayQuad quad = atlas_.quad_of(
        {glyph.font, glyph.glyph, size, phase * subpixels / glyph_phases}, list_.masks);
    quad.low += pixel;
    quad.high += pixel;
    quad.color = color;
    quad.weight = weight;
    add_quad(quad);
  }
}

void ListBuilder::add(const Rectangle& rectangle) { add_quad(quad_of(rectangle, {"a rectangle"})); }

void ListBuilder::add(const Sprite& sprite) {
  sprite_rules.require(!list_.store->get(sprite.texture).is_skybox, "texture must not be a skybox");
  const glm::vec4 uvs(sprite.uv_min, sprite.uv_max);
  sprite_rules.require(glm::clamp(uvs, 0.0F, 1.0F) == uvs && is_finite(uvs),
                       "texture coordinates must be from 0 to 1");
  OverlayQuad quad =
      quad_of({sprite.position, sprite.size, sprite.tint, sprite.corner_radius}, sprite_rules);
  quad.uv_low = sprite.uv_min;
  quad.uv_high = sprite.uv_max;
  const bool is_as_before = !list_.textures.empty() && list_.textures.back() == sprite.texture;
  quad.texture = static_cast<std::int32_t>(list_.textures.size()) - (is_as_before ? 1 : 0);
  if (add_quad(quad) && !is_as_before) list_.textures.push_back(sprite.texture);
}

OverlayQuad ListBuilder::quad_of(const Rectangle& rectangle, const Rules& rules) const {
  rules.require(is_finite(rectangle.position) && is_finite(rectangle.size),
                "position and size must be finite");
  rules.require(rectangle.corner_radius >= 0, "corner radius must not be negative");
  OverlayQuad quad{.low = nearest_pixel(rectangle.position * scale_),
                   .high = nearest_pixel((rectangle.position + rectangle.size) * scale_),
                   .color = premultiplied(rectangle.color, rules)};
  // A thin line must not vanish.
  if (rectangle.size.x > 0 && rectangle.size.y > 0) quad.high = glm::max(quad.high, quad.low + 1);
  const glm::vec2 half = glm::vec2(quad.high - quad.low) / 2.0F;
  quad.corner_radius = std::min({rectangle.corner_radius * scale_, half.x, half.y});
  return quad;
}

bool ListBuilder::add_quad(const OverlayQuad& quad) {
  const glm::ivec2 shown = glm::min(quad.high, max_image_side) - glm::max(quad.low, 0);
  if (shown.x <= 0 || shown.y <= 0 || quad.color.a == 0) return false;
  if (list_.quads.size() == max_quads) {
    fail(ErrorKind::limit, "an overlay may hold at most {} glyphs, rectangles and sprites",
         max_quads);
  }
  list_.quads.push_back(quad);
  return true;
}

}  // namespace daedal::overlay

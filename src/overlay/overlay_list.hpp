// An overlay as back ends see it: rectangles of whole pixels. It holds the glyphs that it shows, so
// a copy can be drawn at any time, and no device has to keep anything of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <vector>

namespace daedal {

class ResourceStore;

// Shaders read it as four texels of a table.
struct OverlayQuad {
  static constexpr std::int32_t none = -1;

  // Pixels from the picture's top left corner. `high` is the first past the quad.
  glm::ivec2 low{0};
  glm::ivec2 high{0};
  glm::vec4 color{1.0F};  // Linear, and multiplied by its alpha.
  // The texture coordinates at `low` and `high`.
  glm::vec2 uv_low{0.0F};
  glm::vec2 uv_high{1.0F};
  float corner_radius = 0;      // At most half of the shorter side.
  std::int32_t mask = none;     // Where a glyph's rows start in `OverlayList::masks`.
  std::int32_t texture = none;  // In `OverlayList::textures`.
  // A mask's coverage c counts as c + weight * c * (1 - c).
  float weight = 0;
};

// In texels. Sprites' lookups lean by this much, so that back ends agree where one falls exactly
// between two texels.
inline constexpr float sprite_texel_bias = 1.0F / 256;

struct OverlayList {
  // Room for a usual display, so that it does not grow as its numbers change.
  void reserve_usual() {
    quads.reserve(4096);
    masks.reserve(std::size_t{256} << 10U);
  }

  void clear() {
    quads.clear();
    masks.clear();
    textures.clear();
  }

  const ResourceStore* store = nullptr;  // Its engine's.
  std::vector<OverlayQuad> quads;        // Each goes over those before it.
  std::vector<std::uint8_t> masks;       // How much of each of its pixels a glyph covers.
  std::vector<Texture> textures;
};

}  // namespace daedal

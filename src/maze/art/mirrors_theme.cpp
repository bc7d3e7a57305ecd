// The mirrors theme: a flooded palace of stucco, gold and glazed tiles, in the morning sun.
#include <array>

#include "maze/art/arch.hpp"
#include "maze/art/theme.hpp"

namespace daedal::maze {
namespace palace {
namespace {

constexpr Color ivory = rgb(0xF3E9D8);
constexpr Color coral = rgb(0xD98668);
constexpr Color cobalt = rgb(0x1B3F8F);
constexpr Color teal = rgb(0x1A9BA8);
constexpr Color gilt = rgb(0xE6B650);

Texel stucco(const Noise& noise, glm::vec2 at, const Color& color) {
  return {color * (1 + 0.03F * noise(at * 2.0F)), 0.0004F * noise(at * 8.0F)};
}

Texel glaze(const Noise& noise, glm::vec2 at, const Color& color) {
  return {color * (1 + 0.13F * noise(at * 6.0F)), 0.001F};
}

Texel gilded(const Texel& ground, float distance, float reach) {
  const float bead = ramp(reach + 0.002F, 0, distance);
  return mix(ground, {gilt * (0.82F + 0.18F * bead), 0.004F * bead}, within(distance, reach));
}

// From the outline of two squares that make an eight-pointed star; negative inside.
float from_star(glm::vec2 offset, float half_side) {
  const glm::vec2 size = glm::abs(offset);
  return std::min(std::max(size.x, size.y), (size.x + size.y) * 0.7071F) - half_side;
}

// Stars that touch at their points, with crosses between them.
Texel star_tiles(const Noise& noise, glm::vec2 at, float period, const Color& star,
                 const Color& cross) {
  const glm::vec2 offset(from_grid(at.x, period), from_grid(at.y, period));
  const float outside = from_star(offset, period * 0.3536F);
  Texel texel = glaze(noise, at, outside < 0 ? star : cross);
  texel = mix(texel, {gilt, 0.002F}, within(from_star(offset, 0), period * 0.11F));
  return mix(texel, {ivory, 0.002F}, within(std::abs(outside), period * 0.028F));
}

// Negative inside.
float from_arch(glm::vec2 at) {
  at.x = std::min(at.x, 1 - at.x);
  const glm::vec2 foot(arch::left, arch::sill);
  float distance = distance_to_segment(at, foot, arch::curve[0]);
  bool is_inside = at.x > arch::left;
  for (std::size_t i = 0; i < arch::curve.size() / 2; ++i) {
    const glm::vec2 along = arch::curve[i + 1] - arch::curve[i];
    const glm::vec2 offset = at - arch::curve[i];
    distance = std::min(distance, distance_to_segment(at, arch::curve[i], arch::curve[i + 1]));
    if (offset.x >= 0 && offset.x <= along.x) is_inside = offset.y * along.x < along.y * offset.x;
  }
  return is_inside ? -distance : distance;
}

Texel lozenges(const Noise& noise, glm::vec2 at) {
  constexpr std::array<Color, 4> colors{cobalt, ivory, teal, ivory};
  constexpr float across = 16;
  const glm::vec2 diagonal = glm::vec2(at.y + at.x, at.y - at.x) * across;
  const int row = floor_of(diagonal.x) + floor_of(diagonal.y) + 1;
  const float from_joint = std::min(from_grid(diagonal.x, 1), from_grid(diagonal.y, 1)) / across;
  return mix({ivory * 0.8F}, glaze(noise, at, colors[row & 3] * 0.95F),
             ramp(0, 0.004F, from_joint));
}

Texel wall(const Noise& noise, glm::vec2 at) {
  const float from_rule =
      std::min(std::abs(at.y - arch::sill + 0.009F), std::abs(at.y - coping_bottom - 0.004F));
  if (at.y < arch::sill) return gilded(lozenges(noise, at), from_rule, 0.009F);
  if (at.y > coping_bottom) {
    constexpr float repeat = (1 - 2 * post_half_width) / 9;
    const glm::vec2 offset(from_grid(at.x - 0.5F, repeat), at.y - coping_middle);
    const Texel band =
        mix(stucco(noise, at, ivory), glaze(noise, at, teal), within(from_star(offset, 0), 0.024F));
    return gilded(mix(band, {ivory}, within(glm::length(offset), 0.009F)), from_rule, 0.006F);
  }
  const float outside = from_arch(at);
  Texel texel = stucco(noise, at, ivory);
  if (outside < 0) {
    texel = star_tiles(noise, at - 0.5F, (arch::right - arch::left) / 5, teal, cobalt);
    texel.color *= 1 - 0.4F * glow(-outside, 0.05F);
  } else if (outside > 0.04F && at.y > arch::curve[0].y) {
    const glm::vec2 offset(from_grid(at.x - 0.5F, 0.05F), from_grid(at.y, 0.05F));
    const float carving = within(std::abs(from_star(offset, 0.0177F)), 0.002F);
    texel = mix(stucco(noise, at, coral), {ivory, 0.002F}, carving * 0.7F);
  }
  return gilded(gilded(texel, std::abs(outside - 0.008F), 0.011F), from_rule, 0.006F);
}

Texel post(const Noise& noise, glm::vec2 at) {
  Texel texel = stucco(noise, at + 0.3F, ivory);
  if (at.y < arch::sill) {
    texel = lozenges(noise, at);
  } else if (at.y > capital_bottom) {
    const float outside = from_star(at - capital_middle, 0.043F);
    if (outside < 0) texel = glaze(noise, at, cobalt);
    texel = gilded(texel, std::min(std::abs(outside), glm::distance(at, capital_middle) - 0.012F),
                   0.004F);
  } else {
    const float into_panel = std::min(
        {0.036F - std::abs(at.x), at.y - arch::sill - 0.04F, capital_bottom - 0.05F - at.y});
    const float chevron = within(from_grid(at.y + std::abs(at.x), 0.05F), 0.008F);
    if (into_panel > 0) texel = mix(stucco(noise, at, coral), {ivory, 0.002F}, chevron);
    texel = gilded(texel, std::abs(into_panel), 0.003F);
  }
  const float from_ring =
      std::min(std::abs(at.y - arch::sill + 0.009F), std::abs(at.y - capital_bottom + 0.009F));
  return gilded(texel, from_ring, 0.009F);
}

// A mosaic with a star in each cell.
Texel floor(const Noise& /*noise*/, glm::vec2 at) {
  constexpr int tiles = 32;
  const Piece tile = block_at(at, tiles, tiles);
  Color color = glm::mix(rgb(0xC2E2E0), rgb(0xF4F2E6), tile.luck.x);
  const glm::vec2 offset = at - 0.5F;
  const float outside = from_star(offset, 0.2F);
  const Color deep = glm::mix(cobalt, rgb(0x2F6FC0), tile.luck.x);
  color = glm::mix(color, deep, within(outside, 0));
  color = glm::mix(color, ivory, within(std::abs(outside), 0.012F));
  color = glm::mix(color, ivory, within(from_star(offset, 0.1F), 0));
  color = glm::mix(color, gilt, within(from_star(offset, 0.075F), 0));
  color = glm::mix(color, deep, within(std::abs(outside - 0.06F), 0.008F));
  return mix({rgb(0xA5BCC0)}, {color * (0.95F + 0.08F * tile.luck.y), 0.0006F},
             ramp(0, 0.005F, tile.inset));
}

// A star of gilded wire under the open sky.
Texel roof(const Noise& /*noise*/, glm::vec2 at) {
  const float from_beam = std::min(from_grid(at.x, 1), from_grid(at.y, 1));
  const float from_wire = std::abs(from_star(at - 0.5F, 0.3536F));
  return {gilt, 0.004F * ramp(0.014F, 0, std::min(from_beam, 2 * from_wire)),
          std::max(within(from_beam, 0.01F), within(from_wire, 0.005F))};
}

}  // namespace
}  // namespace palace

Theme mirrors_theme() {
  return {.name = "mirrors",
          .wall = palace::wall,
          .post = palace::post,
          .floor = palace::floor,
          .roof = palace::roof,
          .sky = {.zenith = rgb(0x2C6CD0),
                  .horizon = rgb(0xBFE0F5),
                  .nadir = rgb(0x2A6A9C),
                  .sun_glow = rgb(0xFFF4D6),
                  .lit_cloud = rgb(0xFFFFFF),
                  .shaded_cloud = rgb(0xB9C9E6),
                  .cloud_cover = 0.4F},
          .lighting = {.towards_sun = {0.66F, 0.72F, 0.34F},
                       .sun = {1.2F, 1.02F, 0.72F},
                       .sky = {0.56F, 0.62F, 0.76F},
                       .ground = {0.56F, 0.56F, 0.52F},
                       .lantern = {}},
          .walker = rgb(0xFF2A3C),
          .corner_shade = 0.7F,
          .is_glazed = true};
}

}  // namespace daedal::maze

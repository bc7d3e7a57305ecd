// The brick theme: red brick and sandstone under a glass roof, on a late afternoon.
#include "maze/art/theme.hpp"

namespace daedal::maze {
namespace {

constexpr float plinth_top = 0.125F;

// A block of sandstone, `inset` metres from its joints.
Texel sandstone(const Noise& noise, glm::vec2 at, float inset, float tone) {
  const float bedding = noise(at * glm::vec2(1, 5) + tone);
  const float grain = noise(at * 6.0F) + 0.35F * speckle(at);
  const float pit = ramp(0.55F, 0.8F, noise(at * 5.0F + tone));
  const float face = ramp(0.0005F, 0.0055F, inset + 0.001F * grain);
  const Color color = glm::mix(rgb(0xCDB48E), rgb(0xF0E2C6), 0.2F + 0.6F * tone + 0.3F * bedding);
  return {color * (1 + 0.06F * grain - 0.13F * pit) * glm::mix(0.62F, 1.0F, face),
          0.004F * ramp(0, 0.012F, inset) + 0.0008F * bedding + 0.0005F * grain - 0.001F * pit};
}

Texel bricks(const Noise& noise, glm::vec2 at) {
  const Piece brick = block_at(at, 6, 16, 0.5F);
  const float stain = noise(at);
  const float clay = noise(at * 3.0F + brick.luck);
  const float grain = noise(at * 7.0F) + 0.4F * speckle(at);
  const float inset = brick.inset + 0.0022F * clay;

  Color color = glm::mix(rgb(0x9C5646), rgb(0xC48262), brick.luck.x);
  color = glm::mix(color, rgb(0x745048), 0.7F * ramp(0.75F, 1.0F, brick.luck.y));
  color = glm::mix(color, rgb(0xD2A988), 0.35F * ramp(0.1F, 0.9F, clay + 0.4F * stain));
  color *= (1 + 0.10F * stain + 0.09F * grain) * glm::mix(0.8F, 1.0F, ramp(0.003F, 0.011F, inset));
  const Texel face{color, 0.004F + 0.0012F * clay + 0.0006F * grain};
  const Texel mortar{rgb(0xB3A48E) * (0.92F + 0.12F * grain + 0.08F * stain), 0.0005F * grain};

  Texel texel = mix(mortar, face, ramp(0.0028F, 0.0058F, inset));
  texel.height *= ramp(0.001F, 0.009F, inset);
  return texel;
}

Texel brick_wall(const Noise& noise, glm::vec2 at) {
  if (at.y < plinth_top || at.y > coping_bottom) {
    const Piece stone = block_at(at, 3, 8);
    return sandstone(noise, at, stone.inset, stone.luck.x);
  }
  Texel texel = bricks(noise, at);
  texel.color *= 1 - 0.45F * glow(coping_bottom - at.y, 0.06F);  // The coping's shadow.
  return texel;
}

Texel brick_post(const Noise& noise, glm::vec2 at) {
  const float from_side = post_half_width - std::abs(at.x);
  if (at.y < capital_bottom) {
    const Piece stone = block_at({0.5F, at.y / capital_bottom}, 1, 5);
    const float inset = std::min(stone.inset * capital_bottom, from_side + 0.004F);
    return sandstone(noise, at, inset, stone.luck.x);
  }
  Texel texel = sandstone(noise, at, std::min(at.y - capital_bottom, from_side + 0.004F), 0.9F);
  const float radius = glm::distance(at, capital_middle);
  const float groove = ramp(0.010F, 0.002F, std::min(std::abs(radius - 0.056F), radius - 0.012F));
  texel.height -= 0.004F * groove;
  texel.color *= 1 - 0.22F * groove;
  return texel;
}

Texel brick_floor(const Noise& noise, glm::vec2 at) {
  const Piece slab = block_at(at, 3, 4, 0.5F);
  const float wear = noise(at * 2.0F + slab.luck);
  const float grain = noise(at * 5.0F) + 0.4F * speckle(at);
  const float face = ramp(0.002F, 0.013F, slab.inset + 0.004F * wear);
  const Color stone = glm::mix(rgb(0x7F7C78), rgb(0xA69A86), slab.luck.x + 0.3F * wear);
  const Color joint = glm::mix(rgb(0x4A443A), rgb(0x56633A), ramp(-0.2F, 0.3F, noise(at)));
  return {glm::mix(joint, stone * (1 + 0.07F * wear + 0.05F * grain), face),
          0.005F * face + 0.002F * wear + 0.0005F * grain};
}

Texel brick_roof(const Noise& noise, glm::vec2 at) {
  const float from_beam = std::min(from_grid(at.x, 1), from_grid(at.y, 1));
  const float from_lead =
      std::min(from_grid(at.x + at.y + 0.5F, 1), from_grid(at.x - at.y + 0.5F, 1));
  const bool is_corner_pane = from_grid(at.x, 1) + from_grid(at.y, 1) < 0.5F;
  const Texel glass{is_corner_pane ? rgb(0xFFE0A8) : rgb(0xE6F2F5), 0.002F * noise(at),
                    (is_corner_pane ? 0.24F : 0.05F) + 0.15F * glow(from_beam, 0.2F)};
  const Texel iron{rgb(0x8C9A98), 0.006F * ramp(0.024F, 0.0F, std::min(from_beam, 2 * from_lead))};
  return mix(glass, iron, std::max(within(from_beam, 0.02F), within(from_lead, 0.008F)));
}

}  // namespace

Theme brick_theme() {
  return {.name = "brick",
          .wall = brick_wall,
          .post = brick_post,
          .floor = brick_floor,
          .roof = brick_roof,
          .sky = {.zenith = rgb(0x2F6FC4),
                  .horizon = rgb(0xC8DDF0),
                  .nadir = rgb(0x2C5A94),
                  .sun_glow = rgb(0xFFE9C0),
                  .lit_cloud = rgb(0xFFF8EC),
                  .shaded_cloud = rgb(0xA9B9D6),
                  .cloud_cover = 0.55F},
          .lighting = {.towards_sun = {-0.62F, 0.56F, 0.55F},
                       .sun = {1.05F, 0.88F, 0.66F},
                       .sky = {0.56F, 0.64F, 0.80F},
                       .ground = {0.36F, 0.33F, 0.31F},
                       .lantern = {0.17F, 0.14F, 0.10F}},
          .walker = rgb(0x30C8FF)};
}

}  // namespace daedal::maze

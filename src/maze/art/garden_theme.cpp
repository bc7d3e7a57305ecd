// The garden theme: flowering hedges between white posts, under a trellis, on a summer morning.
#include "maze/art/theme.hpp"

namespace daedal::maze {
namespace {

// Lays a scattering of leaves over `below`. Those of a higher `layer`, up to 1, get more light.
Texel with_leaves(const Texel& below, glm::vec2 at, int count, float layer) {
  const Piece leaf = pebble_at(at, count);
  const glm::vec2 tip = glm::normalize(glm::vec2(leaf.luck.x - 0.5F, -0.1F - 0.4F * leaf.luck.y));
  const glm::vec2 offset = leaf.offset * float(count);
  const float along = glm::dot(offset, tip) / 0.52F;
  const float across = std::abs(offset.x * tip.y - offset.y * tip.x) / 0.3F;
  const float outline = across + along * along;  // 1 on the edge of a pointed oval.

  Color color = glm::mix(rgb(0x4A7F42), rgb(0x9CC05C), fraction_of(leaf.luck.x * 17) * layer);
  color *= glm::mix(0.45F, 1.0F, layer) * (0.95F + 0.16F * along + 0.14F * ramp(0.2F, 0, across));
  const float height = 0.006F * layer + 0.004F * along + 0.002F * across;
  const Texel shaded{below.color * glm::mix(1.0F, 0.6F, ramp(1.9F, 0.9F, outline)), below.height};
  return mix(shaded, {color, height}, ramp(1.05F, 0.85F, outline) * ramp(0, 0.002F, leaf.inset));
}

Texel with_blossom(const Texel& below, glm::vec2 at) {
  const Piece flower = block_at(at, 9, 10, 0.5F);
  if (fraction_of(flower.luck.x * 31) > 0.22F) return below;
  const glm::vec2 offset = glm::abs(flower.offset - (flower.luck - 0.5F) * 0.05F);
  const glm::vec2 folded(std::max(offset.x, offset.y), std::min(offset.x, offset.y));
  const float from_petal = std::min(glm::distance(folded, {0.0095F, 0.0F}), glm::length(offset));
  const Color petal = glm::mix(rgb(0xFFF6F0), rgb(0xF59AB8), ramp(0.3F, 0.7F, flower.luck.y));
  const Color color = glm::mix(petal, rgb(0xF2BE3A), within(glm::length(offset), 0.004F));
  return mix(below, {color, 0.010F - 0.2F * from_petal}, within(from_petal, 0.0078F));
}

Texel garden_wall(const Noise& noise, glm::vec2 at) {
  const float clump = noise(at);
  Texel texel{rgb(0x27402A)};
  texel = with_leaves(texel, at, 26, 0.35F);
  texel = with_leaves(texel, at, 22, 0.7F);
  texel = with_leaves(texel, at, 17, 1.0F);
  texel.color *= 1.08F + 0.22F * clump;
  texel.height += 0.02F * clump;
  return with_blossom(texel, at);
}

Texel garden_post(const Noise& noise, glm::vec2 at) {
  // A sunken panel on the shaft, and a square one on the capital.
  const bool is_capital = at.y > capital_bottom;
  const float middle = is_capital ? capital_middle.y : 0.46F;
  const float half_height = is_capital ? 0.052F : 0.3F;
  const float into_panel = std::min(0.052F - std::abs(at.x), half_height - std::abs(at.y - middle));
  const float from_joint = std::min(std::abs(at.y - capital_bottom), std::abs(at.y - 0.11F));
  const float groove = std::max(ramp(0.008F, 0, std::abs(into_panel)), ramp(0.007F, 0, from_joint));

  const float grain = noise(at * glm::vec2(9, 1));
  const float moss = ramp(0.3F, -0.1F, at.y + 0.15F * noise(at * 3.0F));
  const Color paint = glm::mix(rgb(0xEDE9DD), rgb(0x93A070), 0.55F * moss);
  return {paint * (1 + 0.03F * grain - 0.2F * groove),
          0.0003F * grain - 0.002F * groove - 0.004F * ramp(0, 0.012F, into_panel)};
}

Texel garden_floor(const Noise& noise, glm::vec2 at) {
  const Piece cobble = pebble_at(at, 7);
  const float patch = noise(at * 2.0F + cobble.luck);
  const float grain = noise(at * 6.0F);
  const Color stone = glm::mix(rgb(0xA9A396), rgb(0xDCCBA8), cobble.luck.x + 0.2F * patch);
  const Texel paving{stone * (0.96F + 0.06F * grain), 0.008F * ramp(0, 0.03F, cobble.inset)};
  const Texel moss{glm::mix(rgb(0x4A5A2C), rgb(0x6F8C3A), 0.5F + grain), 0.001F * grain};
  return mix(moss, paving, ramp(0.003F, 0.009F, cobble.inset + 0.004F * (noise(at) + grain)));
}

Texel garden_roof(const Noise& noise, glm::vec2 at) {
  const float from_beam = std::min(from_grid(at.x, 1), from_grid(at.y, 1));
  const float from_lath = std::min(from_grid(at.x + at.y, 0.5F), from_grid(at.x - at.y, 0.5F));
  const Color paint = rgb(0xF7F4EA) * (1 + 0.03F * noise(at * 4.0F));
  const Texel gauze{paint, 0.0F, 0.06F};
  const Texel lath{paint * 0.92F, 0.003F * ramp(0.014F, 0.006F, from_lath)};
  const Texel beam{paint, 0.008F * ramp(0.032F, 0.018F, from_beam)};
  return mix(mix(gauze, lath, within(from_lath, 0.010F)), beam, within(from_beam, 0.028F));
}

}  // namespace

Theme garden_theme() {
  return {.name = "garden",
          .wall = garden_wall,
          .post = garden_post,
          .floor = garden_floor,
          .roof = garden_roof,
          .sky = {.zenith = rgb(0x3A8FDD),
                  .horizon = rgb(0xD5EEF5),
                  .nadir = rgb(0x2F86A6),
                  .sun_glow = rgb(0xFFFBE0),
                  .lit_cloud = rgb(0xFFFFFF),
                  .shaded_cloud = rgb(0xBBD2E6),
                  .cloud_cover = 0.45F},
          .lighting = {.towards_sun = {0.62F, 0.68F, 0.40F},
                       .sun = {0.95F, 0.88F, 0.68F},
                       .sky = {0.52F, 0.58F, 0.72F},
                       .ground = {0.50F, 0.52F, 0.50F},
                       .lantern = {0.13F, 0.12F, 0.08F}},
          .walker = rgb(0xFF3D5A)};
}

}  // namespace daedal::maze

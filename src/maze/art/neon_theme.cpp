// The neon theme: dark panels and strips of light, at night. Nothing gives off light: the strips
// are bright colours under a strong, even ambient light, with their glow painted around them.
#include "maze/art/theme.hpp"

namespace daedal::maze {
namespace {

constexpr Color cyan = rgb(0x19D8FF);
constexpr Color magenta = rgb(0xFF3CB4);

Texel panel(const Noise& noise, glm::vec2 at, const Piece& plate) {
  const float brushing = noise(at * glm::vec2(1, 12) + plate.luck);
  const float face = ramp(0.001F, 0.008F, plate.inset);
  const Color steel = glm::mix(rgb(0x30364C), rgb(0x3E4660), plate.luck.x);
  return {glm::mix(rgb(0x212534), steel * (1 + 0.05F * brushing), face),
          0.005F * face + 0.0002F * brushing};
}

// Adds a tube with a white-hot core, and the glow that it throws as far as `reach`.
Texel with_tube(Texel texel, float distance, float radius, const Color& color, float reach) {
  texel.color += color * (0.42F * glow(distance, reach));
  const Color tube = glm::mix(color, Color(1.0F), 0.75F * ramp(radius * 0.8F, 0, distance));
  return mix(texel, {tube, 0.005F}, within(distance, radius));
}

Texel neon_wall(const Noise& noise, glm::vec2 at) {
  const Piece plate = block_at(at, 3, 4);
  Texel texel = panel(noise, at, plate);
  if (plate.luck.y > 0.6F && plate.inset > 0.05F) {
    const float vent = ramp(0.007F, 0.003F, from_grid(at.y, 0.025F));
    texel = mix(texel, {rgb(0x1C2030)}, vent);
  }
  // A trace that steps up in the middle of the wall, as on a circuit board.
  const glm::vec2 mirrored(std::abs(at.x - 0.5F), at.y);
  const float from_trace = std::min({distance_to_segment(mirrored, {0, 0.3F}, {0.16F, 0.3F}),
                                     distance_to_segment(mirrored, {0.16F, 0.3F}, {0.28F, 0.18F}),
                                     distance_to_segment(mirrored, {0.28F, 0.18F}, {1, 0.18F})});
  texel = with_tube(texel, from_trace, 0.007F, magenta, 0.2F);
  return with_tube(texel, std::abs(at.y - coping_middle), 0.016F, cyan, 0.3F);
}

Texel neon_post(const Noise& noise, glm::vec2 at) {
  const float inset = std::min(post_half_width - std::abs(at.x), std::abs(at.y - capital_bottom));
  const Texel steel = panel(noise, at, {.inset = inset, .luck = {0.3F, 0.5F}});
  const float from_ring = std::abs(glm::distance(at, capital_middle) - 0.045F);
  const float from_strip = distance_to_segment(at, {0, 0.12F}, {0, 0.72F});
  return with_tube(with_tube(steel, from_strip, 0.006F, cyan, 0.1F), from_ring, 0.009F, magenta,
                   0.09F);
}

Texel neon_floor(const Noise& noise, glm::vec2 at) {
  const float from_lane = std::min(std::abs(at.x - 0.5F), std::abs(at.y - 0.5F));
  const float from_node = glm::distance(at, glm::vec2(0.5F)) - 0.09F;
  const float distance = from_node < 0 ? -from_node : std::min(from_lane, from_node);
  return with_tube(panel(noise, at, block_at(at, 4, 4)), distance, 0.006F, rgb(0x5A6CFF), 0.16F);
}

Texel neon_roof(const Noise& noise, glm::vec2 at) {
  const float from_beam = std::min(from_grid(at.x, 1), from_grid(at.y, 1));
  const float from_wire = std::min(from_grid(at.x, 0.25F), from_grid(at.y, 0.25F));
  const float alpha = 0.03F + 0.25F * glow(from_beam, 0.12F) + 0.2F * within(from_wire, 0.002F);
  const Texel field{rgb(0x7A6CFF), 0.003F * noise(at), alpha};
  return mix(field, {rgb(0xB9A8FF), 0.003F}, within(from_beam, 0.005F));
}

}  // namespace

Theme neon_theme() {
  return {.name = "neon",
          .wall = neon_wall,
          .post = neon_post,
          .floor = neon_floor,
          .roof = neon_roof,
          .sky = {.zenith = rgb(0x070A24),
                  .horizon = rgb(0x4A2478),
                  .nadir = rgb(0x05061A),
                  .sun_glow = rgb(0x6A7CD0),
                  .lit_cloud = rgb(0x4A3A98),
                  .shaded_cloud = rgb(0x161A48),
                  .cloud_cover = 0.5F},
          .lighting = {.towards_sun = {0.55F, 0.65F, -0.52F},
                       .sun = {0.35F, 0.42F, 0.60F},
                       .sky = {1.15F, 1.15F, 1.25F},
                       .ground = {0.85F, 0.80F, 0.95F},
                       .lantern = {0.22F, 0.26F, 0.34F}},
          .walker = rgb(0xFFFFFF),
          .corner_shade = 0.5F};
}

}  // namespace daedal::maze

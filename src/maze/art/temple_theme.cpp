// The temple theme: marble, lapis and gold with a Greek key, at sunset.
#include <array>

#include "maze/art/theme.hpp"

namespace daedal::maze {
namespace {

constexpr Color lapis = rgb(0x24488F);
constexpr Color gold = rgb(0xE8BC5E);
constexpr float dado_top = 0.22F;

Color marble(const Noise& noise, glm::vec2 at, const Color& body, const Color& vein) {
  const float cloud = noise(at + 0.37F);
  const float from_vein = from_grid(at.x + at.y + 0.33F * noise(at), 0.5F);
  const float veining = glow(from_vein, 0.05F) * (0.45F + 0.5F * cloud) + glow(from_vein, 0.3F) / 5;
  return glm::mix(body * (1 + 0.035F * cloud), vein, std::clamp(veining, 0.0F, 1.0F));
}

Color white_marble(const Noise& noise, glm::vec2 at) {
  return marble(noise, at, rgb(0xEFE8DC), rgb(0x9A948F));
}

Texel inlay(const Texel& ground, float share) {
  return mix(ground, {gold, ground.height + 0.0015F}, share);
}

// `at` runs from 0 to 1 up the band, and by 1 along each repeat.
float distance_to_greek_key(glm::vec2 at) {
  constexpr std::array<glm::vec2, 9> path{
      {{-1, 1}, {9, 1}, {1, 1}, {1, 7}, {7, 7}, {7, 3}, {3, 3}, {3, 5}, {5, 5}}};
  const glm::vec2 place(fraction_of(at.x) * 8, at.y * 8);
  float distance = infinity;
  for (std::size_t i = 1; i < path.size(); ++i) {
    distance = std::min(distance, distance_to_segment(place, path[i - 1], path[i]));
  }
  return distance / 8;
}

Texel frieze(const Noise& noise, glm::vec2 at) {
  constexpr float repeat = (1 - 2 * post_half_width) / 9;
  const glm::vec2 in_band((at.x - post_half_width) / repeat,
                          (at.y - coping_middle) / repeat + 0.5F);
  const Texel ground{lapis * (1 + 0.15F * noise(at * 4.0F))};
  return inlay(ground, within(distance_to_greek_key(in_band) * repeat, 0.0052F));
}

Texel temple_wall(const Noise& noise, glm::vec2 at) {
  const float from_rule =
      std::min(std::abs(at.y - dado_top), std::abs(at.y - coping_bottom + 0.006F));
  Texel texel;
  if (at.y > coping_bottom) {
    texel = frieze(noise, at);
  } else if (at.y < dado_top) {
    const float face = ramp(0, 0.005F, from_grid(at.x, 0.5F));
    texel = {marble(noise, at * 2.0F, rgb(0x8E4E46), rgb(0xD9A58C)) * (0.7F + 0.3F * face),
             0.002F * face};
  } else {
    const float into_panel =
        std::min(0.33F - std::abs(at.x - 0.5F), 0.25F - std::abs(at.y - 0.545F));
    const float bevel = ramp(0.012F, 0, std::abs(into_panel - 0.01F));
    texel = {white_marble(noise, into_panel > 0 ? at : at + 0.3F) * (1 - 0.14F * bevel),
             -0.008F * ramp(0, 0.022F, into_panel)};
    texel = inlay(texel, within(std::abs(into_panel - 0.04F), 0.0025F));
  }
  return inlay(texel, within(from_rule, 0.006F));
}

Texel temple_post(const Noise& noise, glm::vec2 at) {
  constexpr float base_top = 0.08F;
  constexpr float flute_width = post_half_width / 3;
  Texel texel{white_marble(noise, at + 0.6F)};
  if (at.y > capital_bottom) {
    const float radius = glm::distance(at, capital_middle);
    texel = mix(texel, {lapis}, within(radius, 0.06F));
    return inlay(texel, std::max(within(std::abs(radius - 0.06F), 0.005F), within(radius, 0.022F)));
  }
  const float past_end = std::max({base_top + 0.035F - at.y, at.y - capital_bottom + 0.04F, 0.0F});
  const float from_flute = glm::length(glm::vec2(from_grid(at.x, flute_width), past_end));
  const float flute = std::abs(at.x) < 2.5F * flute_width ? ramp(0.014F, 0, from_flute) : 0.0F;
  texel.height -= 0.005F * flute;
  texel.color *= 1 - 0.17F * flute;
  const float from_ring = std::min(std::abs(at.y - base_top), capital_bottom - 0.006F - at.y);
  return inlay(texel, within(from_ring, 0.006F));
}

Texel temple_floor(const Noise& noise, glm::vec2 at) {
  // Squares on the diagonal, light and dark by turns.
  const glm::vec2 diagonal(at.x + at.y, at.x - at.y);
  const bool is_dark = ((floor_of(diagonal.x * 2) + floor_of(diagonal.y * 2)) & 1) != 0;
  const float from_joint = std::min(from_grid(diagonal.x, 0.5F), from_grid(diagonal.y, 0.5F));
  const Color stone = is_dark ? marble(noise, at * 2.0F, rgb(0x34495E), rgb(0x9DB0BD))
                              : white_marble(noise, at * 2.0F);
  return mix({gold * 0.8F}, {stone, 0.002F}, ramp(0.003F, 0.009F, from_joint));
}

Texel temple_roof(const Noise& noise, glm::vec2 at) {
  const glm::vec2 from_edges(from_grid(at.x, 1), from_grid(at.y, 1));
  const float from_beam = std::min(from_edges.x, from_edges.y);
  const float from_middle = glm::distance(at, glm::vec2(0.5F));
  const float from_arc = glm::length(from_edges) - 0.5F;
  const float from_wire = std::min(std::abs(from_arc), std::abs(from_middle - 0.207F));
  const Texel glass{from_middle < 0.207F ? rgb(0x6FA0F0) : rgb(0xFFE2B8), 0.002F * noise(at),
                    from_arc > 0 ? 0.3F : 0.1F};
  const Texel bronze{gold, 0.005F * ramp(0.02F, 0, std::min(from_beam, 2 * from_wire))};
  return mix(glass, bronze, std::max(within(from_beam, 0.018F), within(from_wire, 0.006F)));
}

}  // namespace

Theme temple_theme() {
  return {.name = "temple",
          .wall = temple_wall,
          .post = temple_post,
          .floor = temple_floor,
          .roof = temple_roof,
          .sky = {.zenith = rgb(0x45509E),
                  .horizon = rgb(0xFAB98A),
                  .nadir = rgb(0x3E3570),
                  .sun_glow = rgb(0xFFD890),
                  .lit_cloud = rgb(0xFFC2A0),
                  .shaded_cloud = rgb(0x93679A),
                  .cloud_cover = 0.5F},
          .lighting = {.towards_sun = {-0.80F, 0.34F, -0.50F},
                       .sun = {0.92F, 0.66F, 0.38F},
                       .sky = {0.52F, 0.55F, 0.72F},
                       .ground = {0.38F, 0.35F, 0.38F},
                       .lantern = {0.14F, 0.12F, 0.08F}},
          .walker = rgb(0xFF2A3C)};
}

}  // namespace daedal::maze

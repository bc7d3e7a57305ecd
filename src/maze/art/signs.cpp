// The pictures that are not a theme's: the built-in adverts, and the marks on the floor.
#include "maze/art/signs.hpp"

#include <array>

#include "maze/art/lettering.hpp"

namespace daedal::maze {
namespace {

constexpr int advert_side = 320;
constexpr int mark_side = 128;
constexpr Color paper = rgb(0xF6ECD4);
constexpr glm::vec2 emblem_middle{0.5F, 0.62F};

// Each of these paints around (0, 0), as far as half a unit.

Color labyrinth(glm::vec2 at) {
  constexpr float spacing = 0.055F;
  const float radius = glm::length(at);
  const int ring = floor_of(radius / spacing + 0.5F);
  // Each ring has a gate a quarter turn on from the last.
  const float across_gate = ring % 2 == 0 ? at.x : at.y;
  const float towards_gate = (ring % 2 == 0 ? at.y : at.x) * (ring % 4 < 2 ? 1.0F : -1.0F);
  const float gate = towards_gate > 0 ? within(std::abs(across_gate), 0.022F) : 0.0F;
  const float wall = ring <= 5 ? within(from_grid(radius, spacing), 0.011F) * (1 - gate) : 0.0F;
  return glm::mix(glm::mix(rgb(0x24508A), rgb(0x122544), ramp(0, 0.6F, radius)), rgb(0xF2C45C),
                  wall);
}

Color wings_before_the_sun(glm::vec2 at) {
  Color color = glm::mix(rgb(0xF7B24E), rgb(0xD9483B), ramp(-0.25F, 0.35F, at.y));
  color = glm::mix(color, rgb(0xFFEBA8), within(glm::length(at), 0.2F));
  const glm::vec2 mirrored(std::abs(at.x), at.y);
  float from_bird = distance_to_segment(mirrored, {0, 0.03F}, {0, -0.07F}) - 0.004F;
  for (const float feather : {0.0F, 1.0F, 2.0F, 3.0F}) {
    const glm::vec2 tip(0.31F - 0.05F * feather, 0.17F - 0.062F * feather);
    from_bird = std::min(from_bird, distance_to_segment(mirrored, {0, -0.02F}, tip));
  }
  color = glm::mix(color, rgb(0x3A2140), within(from_bird, 0.014F));
  const float crest = from_grid(at.x, 0.125F);
  return glm::mix(color, rgb(0x1F6F8B), within(at.y + 0.23F, 9 * crest * crest));
}

Color ball_of_yarn(glm::vec2 at) {
  const Color wool = rgb(0xD8403C);
  const float sag = at.x - 0.2F;
  const float thread = at.x > 0 ? within(std::abs(at.y + 0.27F - 1.6F * sag * sag), 0.007F) : 0.0F;
  const glm::vec2 winding = at.x + at.y > 0.04F ? glm::vec2(0.3F, -0.3F) : glm::vec2(0.35F, 0.3F);
  const float strand = ramp(0.018F, 0.008F, from_grid(glm::distance(at, winding), 0.036F));
  const float light = 1.15F - 1.3F * glm::distance(at, {-0.07F, 0.08F});
  return glm::mix(glm::mix(rgb(0x2A8078), wool, thread), wool * (0.6F + 0.4F * strand) * light,
                  within(glm::length(at), 0.22F));
}

Color bull(glm::vec2 at) {
  const glm::vec2 mirrored(std::abs(at.x), at.y);
  const float horns = within(glm::distance(at, {0, 0.17F}), 0.25F) *
                      (1 - within(glm::distance(at, {0, 0.26F}), 0.23F));
  const float from_head = distance_to_segment(mirrored, {0.05F, -0.02F}, {0.0F, -0.19F});
  const float eyes = within(distance_to_segment(mirrored, {0.04F, -0.06F}, {0.08F, -0.04F}), 0.01F);
  const float ring = within(std::abs(glm::distance(at, {0, -0.27F}) - 0.036F), 0.008F);
  Color color = glm::mix(rgb(0xD9793A), paper, horns);
  color = glm::mix(color, rgb(0x2A1C1A), within(from_head, 0.085F));
  return glm::mix(color, rgb(0xF9D667), std::max(eyes, ring));
}

struct Poster {
  Color (*emblem)(glm::vec2 at);
  std::string_view title;
  std::string_view slogan;
  Color ink;
};

constexpr std::array posters{Poster{labyrinth, "DAEDAL", "NEEDS NO GPU", rgb(0x16305A)},
                             Poster{wings_before_the_sun, "ICARUS AIR", "GO SOLAR", rgb(0xB5382E)},
                             Poster{ball_of_yarn, "ARIADNE", "ENDLESS YARN", rgb(0x1D5E58)},
                             Poster{bull, "MINOTAUR", "GUIDED TOURS", rgb(0x2A1C1A)}};

Pixel advert_pixel(const Poster& advert, glm::vec2 at) {
  constexpr float margin = 0.045F;
  constexpr float caption_top = 0.28F;
  if (std::min({at.x - margin, 1 - margin - at.x, at.y - caption_top, 1 - margin - at.y}) > 0) {
    return to_pixel(advert.emblem(at - emblem_middle));
  }
  const float ink = lettering(at, advert.title, {0.5F, 0.19F}, 0.088F) +
                    lettering(at, advert.slogan, {0.5F, 0.08F}, 0.046F);
  return to_pixel(glm::mix(paper, advert.ink, ink));
}

}  // namespace

std::vector<Image> paint_adverts() {
  std::vector<Image> images;
  images.reserve(posters.size());
  for (const Poster& advert : posters) {
    images.push_back(
        paint_square(advert_side, [&](glm::vec2 at) { return advert_pixel(advert, at); }));
  }
  return images;
}

Image paint_floor_mark(std::string_view letter) {
  return paint_square(mark_side, [&](glm::vec2 at) {
    const float radius = glm::distance(at, glm::vec2(0.5F));
    const float ring = ramp(0.04F, 0.028F, std::abs(radius - 0.42F));
    const float fill = 0.25F * ramp(0.5F, 0.42F, radius);
    return to_pixel(Color(1.0F),
                    std::max({ring, fill, lettering(at, letter, {0.5F, 0.5F}, 0.42F)}));
  });
}

}  // namespace daedal::maze

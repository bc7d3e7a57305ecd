#include "terrain/look/detail.hpp"

#include <cmath>
#include <vector>

#include "terrain/noise.hpp"
#include "toolkit/painting.hpp"

namespace daedal::terrain {
namespace {

// Creased noise, whose finer octaves gather on the crests of the coarser ones.
float crag_height(glm::vec2 at) {
  constexpr std::uint32_t seed = 11;
  float height = 0;
  float weight = 1;
  float crest = 1;
  for (int cells = 16; cells <= detail_side / 2; cells *= 2, weight *= 0.52F) {
    at += glm::vec2(0.31F, 0.17F);
    const float wave = noise(at, cells, seed);
    height += weight * (0.4F - std::abs(wave)) * crest;
    crest = std::max(1.25F - std::abs(wave), 0.3F);
  }
  return height;
}

Image paint_detail() {
  const auto place_of = [](int index) {
    const glm::ivec2 texel(index % detail_side, index / detail_side);
    return glm::vec2(texel) / float{detail_side};
  };
  std::vector<float> heights(std::size_t{detail_side} * detail_side);
  for (int index = 0; index < int(heights.size()); ++index) {
    heights[index] = crag_height(place_of(index));
  }

  Image image({detail_side, detail_side});
  for (int index = 0; index < int(heights.size()); ++index) {
    const auto height = [&](int right, int down) {
      return heights[(index / detail_side + down) % detail_side * detail_side +
                     (index + right) % detail_side];
    };
    const float falling = height(0, 0) - height(1, 1);
    const float rising = height(0, 1) - height(1, 0);
    const glm::vec3 crags(1.25F * (falling + rising), 1.25F * (falling - rising),
                          0.4F * height(0, 0));
    const float blotch = fractal(place_of(index), 8, 256, 0.76F, 12);
    // Near enough the integral of the blotches' bell curve.
    const float evened = 0.5F + 0.62F * blotch / std::sqrt(0.62F + blotch * blotch);
    image.pixels()[index] = toolkit::to_pixel(0.5F + crags, evened);
  }
  return image;
}

}  // namespace

const Image& detail_map() {
  static const Image map = paint_detail();
  return map;
}

float patchiness_at(glm::vec2 at) {
  const glm::vec2 scaled = glm::fract(at) * float{detail_side} + (detail_side - 0.5F);
  const glm::ivec2 texel(scaled);
  const glm::vec2 within = scaled - glm::vec2(texel);
  const Image& map = detail_map();
  const auto row = [&](int y) {
    return glm::mix(float(map.at(texel.x % detail_side, y % detail_side).a),
                    float(map.at((texel.x + 1) % detail_side, y % detail_side).a), within.x);
  };
  return glm::mix(row(texel.y), row(texel.y + 1), within.y) / 255;
}

float broad_patchiness_at(glm::vec2 at) {
  return patchiness_at(glm::vec2(at.x + 0.4F * at.y, at.y - 0.4F * at.x) / 9.7F);
}

}  // namespace daedal::terrain

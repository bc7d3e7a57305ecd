#include "frame/light_tiles.hpp"

namespace daedal {
namespace {

constexpr std::size_t most_untiled_lights = 4;

// The lights that reach each column, or each row, of tiles. `across` and `w` are rows of the
// projection, and their quotient runs from -1 to 1 over `pixels`.
std::span<const LightMask> lights_in_strips(std::span<const LightVolume> lights,
                                            const glm::vec4& across, const glm::vec4& w, int pixels,
                                            Arena& arena) {
  const auto plane_at = [&](std::size_t strip) {
    return across - w * (float(2 * strip * light_tile_side) / float(pixels) - 1);
  };
  const auto strips = arena.allocate<LightMask>((pixels + light_tile_side - 1) / light_tile_side);
  for (std::size_t strip = 0; strip < strips.size(); ++strip) {
    const glm::vec4 start = plane_at(strip);
    const glm::vec4 end = -plane_at(strip + 1);
    strips[strip] = {};
    for (std::size_t light = 0; light < lights.size(); ++light) {
      if (lights[light].reaches(start) && lights[light].reaches(end)) {
        strips[strip][light / 32] |= 1U << (light % 32);
      }
    }
  }
  return strips;
}

}  // namespace

std::span<const LightMask> tile_lights(std::span<const LightVolume> lights,
                                       const glm::mat4& view_projection, Size size, Arena& arena) {
  if (lights.size() <= most_untiled_lights) return {};
  const glm::mat4 clip = glm::transpose(view_projection);
  const auto columns = lights_in_strips(lights, clip[0], clip[3], size.width, arena);
  const auto rows = lights_in_strips(lights, -clip[1], clip[3], size.height, arena);

  const auto tiles = arena.allocate<LightMask>(columns.size() * rows.size());
  auto tile = tiles.begin();
  for (const LightMask& row : rows) {
    for (const LightMask& column : columns) {
      for (std::size_t word = 0; word < row.size(); ++word)
        (*tile)[word] = row[word] & column[word];
      ++tile;
    }
  }
  return tiles;
}

}  // namespace daedal

#include "terrain/look/water.hpp"

#include <algorithm>
#include <array>

#include "toolkit/painting.hpp"

namespace daedal::terrain {
namespace {

// Green over the shallows, and dark blue where it is deep.
Image paint_depths(const Heightmap& heightmap, float level) {
  const Bounds land = heightmap.bounds();
  const glm::ivec2 size =
      glm::min(glm::ivec2(heightmap.size().width, heightmap.size().height), 512);
  const float shallow = std::max(land.max.y - land.min.y, heightmap.spacing().x) / 250;
  Image image({size.x, size.y});
  for (int index = 0; index < size.x * size.y; ++index) {
    const glm::ivec2 texel(index % size.x, index / size.x);
    const glm::vec2 at = (glm::vec2(texel) + 0.5F) / glm::vec2(size);
    // The rim's colour carries on outwards, so it is all the deep's.
    const bool is_rim = texel.x % (size.x - 1) == 0 || texel.y % (size.y - 1) == 0;
    const float depth =
        is_rim ? infinity : level - heightmap.height_at(at.x * land.max.x, at.y * land.max.z);
    const glm::vec3 color = glm::mix(glm::vec3(0.05F, 0.2F, 0.3F), glm::vec3(0.25F, 0.47F, 0.45F),
                                     shallow / (shallow + std::max(depth, 0.0F)));
    image.pixels()[index] = toolkit::to_pixel(color);
  }
  return image;
}

bool is_island(const Heightmap& heightmap, float level) {
  const auto [width, height] = heightmap.size();
  const std::span<const float> heights = heightmap.heights();
  for (std::size_t row = 0; row < std::size_t(height); ++row) {
    const int step = row == 0 || int(row) == height - 1 ? 1 : width - 1;
    for (int column = 0; column < width; column += step) {
      if (heights[row * width + column] > level) return false;
    }
  }
  return true;
}

}  // namespace

Water add_water(Holdings& holdings, const Heightmap& heightmap, float level) {
  Engine& engine = holdings.engine;
  const glm::vec3 end = heightmap.bounds().max;
  // Around an island it goes on until the haze has it.
  const float beyond = is_island(heightmap, level) ? 6 * std::max(end.x, end.z) : 0;
  const Bounds sea{{-beyond, level, -beyond}, {end.x + beyond, level, end.z + beyond}};
  const std::array<glm::vec3, 4> corners{
      {sea.min, {sea.min.x, level, sea.max.z}, {sea.max.x, level, sea.min.z}, sea.max}};
  std::array<glm::vec2, 4> uvs{};
  std::ranges::transform(corners, uvs.begin(), [&end](const glm::vec3& corner) {
    return glm::vec2(corner.x / end.x, corner.z / end.z);
  });
  const Mesh mesh = holdings.keep(engine.create(
      MeshDesc{.positions = corners, .uvs = uvs, .topology = Topology::triangle_strip}));
  const Texture depths = holdings.keep(engine.create(
      paint_depths(heightmap, level), {.wrap_u = Wrap::clamp, .wrap_v = Wrap::clamp}));
  const Material material =
      holdings.keep(engine.create(MaterialDesc{.base_color_texture = depths,
                                               .roughness = 0.08F,
                                               .ior = 1.33F,
                                               .wave_steepness = 0.05F,
                                               .wave_length = std::min(end.x / 200, 14.0F)}));
  const Node node = holdings.scene.add(
      {.mesh = mesh, .material = material, .parent = holdings.root, .shadows = {.casts = false}});
  return {node, sea};
}

}  // namespace daedal::terrain

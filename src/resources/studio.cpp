#include "resources/studio.hpp"

#include <algorithm>

#include "core/float_mode.hpp"
#include "resources/environment_baker.hpp"
#include "resources/reflection_filter.hpp"

namespace daedal {
namespace {

struct SoftBox {
  // In degrees, as in `FramingDesc`.
  float azimuth;
  float elevation;
  glm::vec2 half_size;  // One metre away.
  float light;
};

constexpr std::array<SoftBox, 5> soft_boxes{{
    {-38, 32, {0.40F, 0.30F}, 2.7F},   // The key light.
    {68, 14, {0.17F, 0.48F}, 2.3F},    // The fill.
    {170, 76, {0.50F, 0.24F}, 1.7F},   // Overhead.
    {-128, 16, {0.13F, 0.50F}, 2.7F},  // Two strips behind, for the rims.
    {150, 18, {0.20F, 0.40F}, 2.0F},
}};

constexpr float studio_floor_below = 0.16F;
constexpr float studio_floor_far = 0.30F;
constexpr float studio_horizon = 0.56F;
constexpr float studio_ceiling = 0.20F;

// Filtering the sharper levels would take longer than drawing a picture. They are painted
// instead, with edges that fade over this much more on either side.
constexpr std::array painted_blurs{0.0F, 0.07F, 0.28F};

// From 0 to 1 as `place` goes from `-half_width` to `half_width`.
float soft_edge(float place, float half_width) {
  return glm::smoothstep(-half_width, half_width, place);
}

float backdrop_light(float up, float blur) {
  const float wall = glm::mix(studio_horizon, studio_ceiling, glm::smoothstep(0.0F, 0.9F, up));
  const float floor =
      glm::mix(studio_floor_far, studio_floor_below, glm::smoothstep(0.1F, 0.8F, -up));
  return glm::mix(floor, wall, soft_edge(up + 0.1F, 0.07F + blur * 0.75F));
}

// `seen` is a direction in the box's own axes, with +Z towards it.
float soft_box_light(const SoftBox& box, const glm::vec3& seen, float blur) {
  constexpr float own_softness = 0.035F;
  if (seen.z <= 0) return 0;
  const float softness = own_softness + blur;
  const glm::vec2 limit = (box.half_size + softness) * seen.z;
  if (std::fabs(seen.x) >= limit.x || std::fabs(seen.y) >= limit.y) return 0;
  const glm::vec2 place = glm::abs(glm::vec2(seen)) / seen.z;
  const auto cover = [&](int axis) {
    return soft_edge(box.half_size[axis] - place[axis], softness) -
           soft_edge(-box.half_size[axis] - place[axis], softness);
  };
  // The cloth is brightest in front of its lamp.
  const glm::vec2 outwards = place / (box.half_size + softness);
  return box.light * cover(0) * cover(1) * (1.15F - 0.3F * glm::dot(outwards, outwards));
}

OctahedralMap paint_studio(int level) {
  std::array<glm::mat3, soft_boxes.size()> to_box{};
  std::ranges::transform(soft_boxes, to_box.begin(), [](const SoftBox& box) {
    const glm::quat facing = heading_and_pitch(-radians(box.azimuth), -radians(box.elevation));
    return glm::transpose(glm::mat3_cast(facing));
  });
  const float blur = painted_blurs[level];
  OctahedralMap map(reflection_atlas::side_of(level));
  map.for_each_texel([&](glm::ivec2 texel, const glm::vec3& direction, float /*solid_angle*/) {
    float light = backdrop_light(direction.y, blur);
    for (std::size_t box = 0; box < soft_boxes.size(); ++box) {
      light += soft_box_light(soft_boxes[box], to_box[box] * direction, blur);
    }
    map.at(texel) = glm::vec3(light);
  });
  return map;
}

}  // namespace

EnvironmentMapResource make_studio() {
  const StandardFloatMode float_mode;
  std::vector<OctahedralMap> levels;
  int level = 0;
  for (; level < int{painted_blurs.size()}; ++level) levels.push_back(paint_studio(level));
  // What is blurred further needs no more detail than level 1 has.
  const ReflectionFilter filter(levels[1]);
  for (; level < reflection_atlas::levels; ++level) levels.push_back(filter.level(level));
  return pack_environment_map(levels, fit_irradiance(levels[1], levels.back()));
}

}  // namespace daedal

// The light from every direction, in the two forms that shading reads.
#pragma once

#include <array>
#include <cstdint>
#include <daedal/light.hpp>
#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "resources/device_copy.hpp"

namespace daedal {

// The reflections at five roughnesses, as one picture that is read with a bilinear filter.
//
// Each level is an octahedral square. A direction d, divided by |x| + |y| + |z|, lies at
// (s, t) = (x, z) where y >= 0, and else at ((1 - |z|) sign x, (1 - |x|) sign z); s runs from -1 to
// 1 across the square and t down it. A square of `side` cells has a texel at each cell's corner, so
// that the folds run through texels' centres and the filter leaves no line along them. A last
// column and row repeat those before. The squares stand in a column at the picture's left edge,
// the sharpest on top.
namespace reflection_atlas {
inline constexpr int levels = 5;
inline constexpr int largest_side = 256;
inline constexpr int max_texel = 32767;

constexpr int side_of(int level) { return largest_side >> level; }
// A level's first row.
constexpr int top_of(int level) { return 2 * (largest_side - side_of(level) + level); }
// Shading blends the two levels on either side of this.
constexpr float level_for(float roughness) { return (levels - 1) * roughness * (2 - roughness); }

inline constexpr Size size{largest_side + 2, top_of(levels)};
}  // namespace reflection_atlas

struct EnvironmentMapResource {
  // The colour of a white matte surface with the unit normal n is the sum of these times
  // 1, x, y, z, xy, yz, zx, xx and zz, and at least 0.
  std::array<glm::vec3, 9> irradiance{};
  // The atlas, row by row. After both levels are filtered and blended, the light is
  // `peak` * (texel / max_texel)^2. The fourth channel is unused.
  std::vector<glm::u16vec4> reflections;
  float peak = 0;
  std::uint64_t version = 1;
  mutable DeviceCopies copies;
};

}  // namespace daedal

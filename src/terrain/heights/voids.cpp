#include "terrain/heights/voids.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace daedal::terrain {
namespace {

// The mean of what is known in each 2x2 square.
std::vector<float> halve_known(std::span<const float> heights, Size size, Size half) {
  std::vector<float> means;
  means.reserve(std::size_t(half.width) * half.height);
  for (int row = 0; row < size.height; row += 2) {
    for (int column = 0; column < size.width; column += 2) {
      float sum = 0;
      float known = 0;
      for (int corner = 0; corner < 4; ++corner) {
        const std::size_t y = std::min(row + corner / 2, size.height - 1);
        const float height =
            heights[y * size.width + std::min(column + corner % 2, size.width - 1)];
        if (std::isnan(height)) continue;
        sum += height;
        ++known;
      }
      means.push_back(known > 0 ? sum / known : std::numeric_limits<float>::quiet_NaN());
    }
  }
  return means;
}

}  // namespace

// Multigrid: the half-size map, filled likewise, gives each void a start, and then it moves to the
// mean of its neighbours.
bool fill_voids(std::span<float> heights, Size size) {
  std::vector<std::uint32_t> voids;
  for (std::uint32_t index = 0; index < heights.size(); ++index) {
    if (std::isnan(heights[index])) voids.push_back(index);
  }
  if (voids.empty() || voids.size() == heights.size()) return voids.empty();

  const Size half{(size.width + 1) / 2, (size.height + 1) / 2};
  std::vector<float> coarse = halve_known(heights, size, half);
  fill_voids(coarse, half);
  const auto width = static_cast<std::uint32_t>(size.width);
  for (const std::uint32_t index : voids) {
    heights[index] = coarse[index / width / 2 * half.width + index % width / 2];
  }

  constexpr int sweeps = 24;
  constexpr float overshoot = 1.6F;  // It then settles in fewer.
  for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (const std::uint32_t index : voids) {
      const std::uint32_t column = index % width;
      const float mean = (heights[column > 0 ? index - 1 : index] +
                          heights[column + 1 < width ? index + 1 : index] +
                          heights[index >= width ? index - width : index] +
                          heights[index + width < heights.size() ? index + width : index]) /
                         4;
      heights[index] += overshoot * (mean - heights[index]);
    }
  }
  return true;
}

}  // namespace daedal::terrain

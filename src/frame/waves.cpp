#include "frame/waves.hpp"

#include <cmath>
#include <numbers>

namespace daedal {
namespace {

// Unit vectors in x and z, of which no two are alike or at right angles. With y, waves also cross
// on a surface that is not level.
constexpr std::array<glm::vec3, Waves::count> wave_directions{{{0.940F, 0.3F, 0.342F},
                                                               {-0.309F, -0.6F, 0.951F},
                                                               {0.755F, 0.7F, -0.656F},
                                                               {0.454F, -0.4F, 0.891F},
                                                               {-0.982F, 0.5F, 0.191F},
                                                               {0.087F, -0.7F, -0.996F},
                                                               {-0.766F, 0.6F, -0.643F},
                                                               {-0.602F, -0.5F, 0.799F}}};

double cycles_a_second_on_deep_water(double wave_length) {
  constexpr double gravity = 9.81;
  return std::sqrt(gravity / (2 * std::numbers::pi * wave_length));
}

}  // namespace

Waves waves_of(const MaterialDesc& material, const glm::vec3& origin, double time) {
  constexpr float mean_square_of_shape = 8.0F / 15;
  const float each = material.wave_steepness * material.wave_steepness / Waves::count;
  Waves waves{.longest_height = std::sqrt(each / mean_square_of_shape) * material.wave_length,
              .mean_squared_slope = each};
  float length = material.wave_length;
  for (int number = 0; number < Waves::count; ++number, length *= Waves::length_ratio) {
    const glm::vec3 per_metre = wave_directions[number] / length;
    // Whole cycles go while this is a double, so late times and far places lose no precision.
    const double cycles = glm::dot(glm::dvec3(per_metre), glm::dvec3(origin)) -
                          cycles_a_second_on_deep_water(length) * material.wave_speed * time;
    waves.phases[number] = {per_metre, static_cast<float>(cycles - std::floor(cycles))};
  }
  return waves;
}

}  // namespace daedal

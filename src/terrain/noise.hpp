// Seeded noise, the same on every machine.
#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace daedal::terrain {

inline std::uint32_t hash(glm::ivec2 cell, std::uint32_t seed) {
  std::uint32_t bits = std::uint32_t(cell.x) * 0x9E3779B1U + std::uint32_t(cell.y) * 0x85EBCA77U +
                       seed * 0xC2B2AE3DU;
  bits = (bits ^ (bits >> 16U)) * 0x7FEB352DU;
  bits = (bits ^ (bits >> 15U)) * 0x846CA68BU;
  return bits ^ (bits >> 16U);
}

// From 0 to 1.
inline float chance(glm::ivec2 cell, std::uint32_t seed) {
  return float(hash(cell, seed) >> 8U) / float(1U << 24U);
}

// Smooth, from about -1 to 1. It has `cells` hills or hollows, a power of two, along each side of
// the unit square, and repeats beyond it. `at` is not negative.
inline float noise(glm::vec2 at, int cells, std::uint32_t seed) {
  const glm::vec2 scaled = at * float(cells);
  const glm::ivec2 cell(scaled);
  const glm::vec2 within = scaled - glm::vec2(cell);
  const auto slope_from = [&](int right, int down) {
    const std::uint32_t bits = hash((cell + glm::ivec2(right, down)) & (cells - 1), seed + cells);
    return (float(bits & 0xFFFFU) - 32768) * (within.x - float(right)) +
           (float(bits >> 16U) - 32768) * (within.y - float(down));
  };
  const glm::vec2 ease = within * within * (3.0F - 2.0F * within);
  return glm::mix(glm::mix(slope_from(0, 0), slope_from(1, 0), ease.x),
                  glm::mix(slope_from(0, 1), slope_from(1, 1), ease.x), ease.y) /
         16384;
}

// The sum of that from `coarsest` to `finest` cells, each octave `gain` times the one before.
inline float fractal(glm::vec2 at, int coarsest, int finest, float gain, std::uint32_t seed) {
  float sum = 0;
  float weight = 1;
  for (int cells = coarsest; cells <= finest; cells *= 2, weight *= gain) {
    at += glm::vec2(0.31F, 0.17F);  // Or all octaves would be 0 at the same points.
    sum += weight * noise(at, cells, seed);
  }
  return sum;
}

}  // namespace daedal::terrain

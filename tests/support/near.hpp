// Comparisons with a tolerance.
#pragma once

#include <cstdlib>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "support/support.hpp"

namespace daedal::test {

inline testing::AssertionResult near(const glm::vec3& actual, const glm::vec3& expected,
                                     float tolerance = 1e-5F) {
  if (glm::distance(actual, expected) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "it is " << actual.x << ", " << actual.y << ", " << actual.z;
}

inline testing::AssertionResult near_pixel(Pixel actual, Pixel expected, int tolerance = 1) {
  if (std::abs(actual.r - expected.r) <= tolerance &&
      std::abs(actual.g - expected.g) <= tolerance &&
      std::abs(actual.b - expected.b) <= tolerance && actual.a == expected.a) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << testing::PrintToString(actual) << " is not " << testing::PrintToString(expected);
}

}  // namespace daedal::test

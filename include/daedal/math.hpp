// Geometry types, and maths that gives the same bits on every machine. The C library's sine and
// power do not, so use these wherever a result reaches a picture that must repeat.
#pragma once

#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <limits>
#include <numbers>
#include <span>
#include <utility>

namespace daedal {

/// Half a turn, in radians.
inline constexpr float pi = std::numbers::pi_v<float>;
/// For a length with no end.
inline constexpr float infinity = std::numeric_limits<float>::infinity();

/// Scale, then rotation, then translation in metres. Whatever takes one throws unless it is finite.
struct Transform {
  glm::vec3 position{0.0F};
  glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
  glm::vec3 scale{1.0F};
};

/// A box along the axes, from its least corner to its greatest. The default one is empty.
struct Bounds {
  glm::vec3 min{infinity};
  glm::vec3 max{-infinity};

  /// Whether it holds no point.
  [[nodiscard]] bool empty() const;
  /// Grows to hold `point`, unless that is not finite.
  void include(const glm::vec3& point);
  /// Grows to hold `other`.
  void include(const Bounds& other);
};

/// Degrees to radians.
float radians(float degrees);
/// The sine of an angle in radians.
float sine(float angle);
/// The cosine of an angle in radians.
float cosine(float angle);
/// The tangent of an angle in radians: exactly `sine(angle) / cosine(angle)`.
float tangent(float angle);
/// The angle of the point (x, y) from the x axis, from -pi to pi.
float arc_tangent(float y, float x);
/// `base` to the `exponent`; 0 where `base` is not positive.
float power(float base, float exponent);

/// A counter-clockwise turn by `angle` radians about `axis`, which may have any length but 0.
glm::quat rotation_about(const glm::vec3& axis, float angle);
/// Turns -Z by `heading` clockwise as seen from above (0 is -Z, pi/2 is +X), then up by `pitch`.
/// Both are radians. A glTF model faces +Z, so add pi to its heading.
glm::quat heading_and_pitch(float heading, float pitch);

/// An sRGB colour with channels from 0 to 1, as the linear colour that the API takes.
glm::vec3 from_srgb(const glm::vec3& color);

/// A seeded generator (SplitMix64) whose numbers are the same on every platform. Compilers evaluate
/// a call's arguments in different orders, so draw several numbers in braces or in statements.
class Random {
 public:
  /// Any seed is as good as another.
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// 64 random bits.
  std::uint64_t next();
  /// A whole number from 0 to `bound` - 1, without bias; 0 if `bound` is 0.
  std::uint32_t below(std::uint32_t bound);
  /// A number from `low` to `high`.
  float between(float low, float high);

  /// Puts up to 2^32 - 1 items in random order.
  template <typename T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(static_cast<std::uint32_t>(left))]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace daedal

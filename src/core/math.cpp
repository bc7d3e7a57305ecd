// The public maths.
#include <daedal/math.hpp>

#include "core/exact_math.hpp"
#include "core/geometry.hpp"
#include "core/srgb.hpp"

namespace daedal {

bool Bounds::empty() const { return !(min.x <= max.x && min.y <= max.y && min.z <= max.z); }

void Bounds::include(const glm::vec3& point) {
  if (!is_finite(point)) return;
  min = glm::min(min, point);
  max = glm::max(max, point);
}

void Bounds::include(const Bounds& other) {
  if (other.empty()) return;
  include(other.min);
  include(other.max);
}

float radians(float degrees) { return static_cast<float>(degrees * (std::numbers::pi / 180)); }

float sine(float angle) { return static_cast<float>(exact::sine(angle)); }

float cosine(float angle) { return static_cast<float>(exact::cosine(angle)); }

float tangent(float angle) { return sine(angle) / cosine(angle); }

float arc_tangent(float y, float x) { return static_cast<float>(exact::arc_tangent(y, x)); }

float power(float base, float exponent) { return static_cast<float>(exact::power(base, exponent)); }

glm::quat rotation_about(const glm::vec3& axis, float angle) {
  const glm::vec3 unit = direction_of(axis, glm::vec3(0.0F));
  if (unit == glm::vec3(0.0F)) return {1.0F, 0.0F, 0.0F, 0.0F};
  return {cosine(angle / 2), unit * sine(angle / 2)};
}

glm::quat heading_and_pitch(float heading, float pitch) {
  return rotation_about({0, -1, 0}, heading) * rotation_about({1, 0, 0}, pitch);
}

glm::vec3 from_srgb(const glm::vec3& color) {
  return {srgb_to_linear(color.r), srgb_to_linear(color.g), srgb_to_linear(color.b)};
}

std::uint64_t Random::next() {
  state_ += 0x9E3779B97F4A7C15U;
  std::uint64_t bits = state_;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

std::uint32_t Random::below(std::uint32_t bound) {
  // Scale 32 bits to the bound, and draw again on the few values that would favour some results.
  while (true) {
    const std::uint64_t scaled = (next() >> 32U) * bound;
    const auto fraction = static_cast<std::uint32_t>(scaled);
    if (fraction >= bound || fraction >= (0U - bound) % bound) {
      return static_cast<std::uint32_t>(scaled >> 32U);
    }
  }
}

float Random::between(float low, float high) {
  const double fraction = static_cast<double>(next() >> 11U) * 0x1p-53;
  return static_cast<float>(low + (static_cast<double>(high) - low) * fraction);
}

}  // namespace daedal

#include "scene/keyframes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <daedal/scene.hpp>

#include "core/fail.hpp"
#include "core/geometry.hpp"
#include "resources/rig.hpp"

namespace daedal {
namespace {

// 1 / (n (2n + 1)) from n = 1. A half turn takes about 24 of them to reach a float's precision.
constexpr auto arc_series_factors = [] {
  std::array<float, 28> factors{};
  for (int n = 1; n <= int{factors.size()}; ++n) factors[n - 1] = 1 / float(n * (2 * n + 1));
  return factors;
}();

// sin(share × angle) / sin(angle) for both ends of an arc, as a power series in cos(angle) − 1.
// Neighbouring keys are close, and need only two or three terms.
glm::vec2 arc_weights(float cosine, float share) {
  constexpr float negligible = 1e-8F;
  const glm::vec2 shares(1 - share, share);
  glm::vec2 term = shares;
  glm::vec2 sum = shares;
  float n = 1;
  for (const float factor : arc_series_factors) {
    term *= (shares * shares - n * n) * (factor * (cosine - 1));
    sum += term;
    if (std::fabs(term.x) + std::fabs(term.y) < negligible) break;
    ++n;
  }
  return sum;
}

glm::quat along_shorter_arc(const glm::quat& from, const glm::quat& to, float share) {
  const float cosine = glm::dot(from, to);
  const glm::vec2 weights = arc_weights(std::fabs(cosine), share);
  return from * weights.x + to * (cosine < 0 ? -weights.y : weights.y);
}

// `keys` is the in-tangent, value and out-tangent of one key, and then of the next.
void sample_spline(std::span<const float> keys, double seconds, double share,
                   std::span<float> result) {
  const double rest = 1 - share;
  const std::array<double, 4> weights{(1 + 2 * share) * rest * rest,     // The earlier value.
                                      seconds * share * rest * rest,     // Its out-tangent.
                                      -seconds * share * share * rest,   // The later in-tangent.
                                      (3 - 2 * share) * share * share};  // The later value.
  for (std::size_t number = 0; number < result.size(); ++number) {
    double sum = 0;
    for (std::size_t term = 0; term < weights.size(); ++term) {
      sum += weights[term] * keys[(term + 1) * result.size() + number];
    }
    constexpr double largest = std::numeric_limits<float>::max();
    result[number] = static_cast<float>(std::clamp(sum, -largest, largest));
  }
}

}  // namespace

glm::quat unit_rotation(std::span<const float> numbers) {
  const glm::quat rotation(numbers[3], numbers[0], numbers[1], numbers[2]);
  const float squared = glm::dot(rotation, rotation);
  return std::isnormal(squared) ? rotation / std::sqrt(squared) : glm::quat(1, 0, 0, 0);
}

Transform interpolate(const Transform& from, const Transform& to, float share) {
  check_transform(from);
  check_transform(to);
  if (!(share >= 0 && share <= 1)) {
    fail(ErrorKind::invalid_argument, "a share of the way must be from 0 to 1, not {}", share);
  }
  // In doubles, so that both ends are exact and what stands still does not tremble.
  const auto between = [share](const glm::dvec3& start, const glm::dvec3& end) {
    return glm::vec3(glm::mix(start, end, double{share}));
  };
  return {between(from.position, to.position),
          along_shorter_arc(glm::normalize(from.rotation), glm::normalize(to.rotation), share),
          between(from.scale, to.scale)};
}

void mix_values(AnimatedProperty property, std::span<const float> from, std::span<const float> to,
                float share, std::span<float> result) {
  if (property == AnimatedProperty::rotation) {
    const glm::quat mixed = along_shorter_arc(unit_rotation(from), unit_rotation(to), share);
    std::ranges::copy(std::array{mixed.x, mixed.y, mixed.z, mixed.w}, result.begin());
    return;
  }
  for (std::size_t number = 0; number < result.size(); ++number) {
    // In this form a number that does not change keeps its bits.
    result[number] = static_cast<float>(from[number] + (double{to[number]} - from[number]) * share);
  }
}

void sample_channel(const Channel& channel, double time, std::span<float> result) {
  const std::vector<float>& times = channel.times;
  const std::size_t width = width_of(channel);
  const bool cubic = channel.interpolation == Interpolation::cubic;
  const auto value_at = [&](std::size_t key) {
    return std::span(channel.values).subspan((cubic ? 3 * key + 1 : key) * width, width);
  };

  // Keys' times are floats, so 0.1 seconds must reach the key at 0.1F, which is a little later.
  const std::size_t next =
      std::ranges::upper_bound(times, static_cast<float>(time)) - times.begin();
  if (next == 0 || next == times.size() || channel.interpolation == Interpolation::step) {
    std::ranges::copy(value_at(next == 0 ? 0 : next - 1), result.begin());
    return;
  }
  const std::size_t key = next - 1;
  const double seconds = double{times[next]} - times[key];
  const double share = std::max((time - times[key]) / seconds, 0.0);
  if (cubic) {
    sample_spline(std::span(channel.values).subspan(3 * key * width, 6 * width), seconds, share,
                  result.first(width));
  } else {
    mix_values(channel.property, value_at(key), value_at(next), static_cast<float>(share),
               result.first(width));
  }
}

}  // namespace daedal

// The choices that soft shadows and glossy surfaces make. They depend only on the pixel and the
// sample, and are spread evenly over both, which leaves a fine grain that fades quickly.
#if defined(DAEDAL_DITHER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_DITHER_INL
#undef DAEDAL_DITHER_INL
#else
#define DAEDAL_DITHER_INL
#endif

#include <cmath>

#include "render/cpu/elementary-inl.hpp"
#include "render/cpu/trace/rays-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

enum class Choice { light, reflection, refraction };
inline constexpr int choice_count = 3;

// Multiples of these, less their whole parts, fill the unit square evenly (Roberts, 2018).
inline constexpr glm::dvec2 roberts_steps{0.7548776662466927, 0.5698402909980532};

// A point of the unit disc.
struct DiscPoint {
  // That far from `axis`, at right angles to it.
  [[nodiscard]] HWY_INLINE Vec3 beside(const Vec3& axis, Float distance) const {
    const auto [right, up] = across(axis);
    return right * (cosine * distance) + up * (sine * distance);
  }

  Float radius_squared;
  Float cosine;
  Float sine;
};

class Dither {
 public:
  // `depth` counts the surfaces that the rays have come from.
  Dither(glm::ivec2 corner, int sample, int depth, Choice choice) : corner_(corner) {
    // Roots of different primes never fall into step with each other.
    constexpr std::array primes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 41, 43, 47, 53, 59, 61, 71};
    constexpr int depths = std::size(primes) / (2 * choice_count);
    const int first = 2 * (depth % depths * choice_count + static_cast<int>(choice));
    // Deeper rays take the same primes, further on.
    const int place = sample + depth / depths * 1000;
    for (int k = 0; k < 2; ++k) {
      const double turns = std::sqrt(primes[first + k]) * place;
      shift_[k] = static_cast<float>(turns - std::floor(turns));
    }
  }

  // The radius follows Roberts's lattice, and the angle Jimenez's interleaved gradients.
  [[nodiscard]] HWY_INLINE DiscPoint at(int i) const {
    const auto fraction = [](Float value) { return value - hn::Floor(value); };
    const auto [x, y] = pixels_at(corner_, i);
    const Float gradient = fraction(x * 0.06711056F + y * 0.00583715F) * 52.9829189F;
    const Float angle = fraction(gradient + shift_.y) * (2 * pi);
    return {fraction(x * static_cast<float>(roberts_steps.x) +
                     y * static_cast<float>(roberts_steps.y) + shift_.x),
            shifted_sine<1>(angle), shifted_sine<0>(angle)};
  }

 private:
  glm::ivec2 corner_;
  glm::vec2 shift_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

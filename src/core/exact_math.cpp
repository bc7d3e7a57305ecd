#include "core/exact_math.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace daedal::exact {
namespace {

constexpr double half_turn = std::numbers::pi;
constexpr double quarter_turn = half_turn / 2;
constexpr double ln2 = std::numbers::ln2;

// 1/0!, 1/1!, 1/2! and so on.
constexpr auto inverse_factorials = [] {
  std::array<double, 20> values{1.0};
  for (std::size_t n = 1; n < values.size(); ++n) values[n] = values[n - 1] / double(n);
  return values;
}();

// 1, 1/3, 1/5 and so on.
constexpr auto inverse_odds = [] {
  std::array<double, 10> values{};
  for (std::size_t n = 0; n < values.size(); ++n) values[n] = 1.0 / double(2 * n + 1);
  return values;
}();

// The sum of x^k / (first + step * k)!.
double factorial_series(double x, int first, int step, int terms) {
  double sum = 0;
  for (int k = terms - 1; k >= 0; --k) sum = sum * x + inverse_factorials[first + step * k];
  return sum;
}

// The sum of x^k / (2k + 1), for |x| up to 0.04.
double odd_series(double x) {
  double sum = 0;
  for (std::size_t k = inverse_odds.size(); k-- > 0;) sum = sum * x + inverse_odds[k];
  return sum;
}

double sine_after_quarter_turns(double angle, int quarter_turns) {
  if (!std::isfinite(angle)) return std::numeric_limits<double>::quiet_NaN();
  const double within_turn = std::fabs(angle) < 1000 ? angle : std::fmod(angle, 2 * half_turn);
  const double quarters = std::floor(within_turn / quarter_turn + 0.5);
  const double rest = within_turn - quarters * quarter_turn;
  const int quadrant = (static_cast<int>(quarters) + quarter_turns) & 3;
  const double value = quadrant % 2 == 0 ? rest * factorial_series(-rest * rest, 1, 2, 8)
                                         : factorial_series(-rest * rest, 0, 2, 9);
  return quadrant < 2 ? value : -value;
}

// For slopes from 0 to 1. Halving the angle twice brings it within the series' reach.
double arc_tangent_of_slope(double slope) {
  const double half = slope / (1 + std::sqrt(1 + slope * slope));
  const double quarter = half / (1 + std::sqrt(1 + half * half));
  return 4 * quarter * odd_series(-quarter * quarter);
}

double logarithm(double value) {
  int exponent = 0;
  double mantissa = std::frexp(value, &exponent);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --exponent;
  }
  const double ratio = (mantissa - 1) / (mantissa + 1);
  return exponent * ln2 + 2 * ratio * odd_series(ratio * ratio);
}

double exponential(double value) {
  constexpr double beyond_doubles = 800;
  const double bounded = std::clamp(value, -beyond_doubles, beyond_doubles);
  const double doublings = std::floor(bounded / ln2 + 0.5);
  return std::ldexp(factorial_series(bounded - doublings * ln2, 0, 1, 13),
                    static_cast<int>(doublings));
}

}  // namespace

double sine(double angle) { return sine_after_quarter_turns(angle, 0); }

double cosine(double angle) { return sine_after_quarter_turns(angle, 1); }

double arc_tangent(double y, double x) {
  if (x == 0 && y == 0) return 0;
  const double rise = std::fabs(y);
  const double run = std::fabs(x);
  const double in_quadrant = rise <= run ? arc_tangent_of_slope(rise / run)
                                         : quarter_turn - arc_tangent_of_slope(run / rise);
  return std::copysign(x < 0 ? half_turn - in_quadrant : in_quadrant, y);
}

double power(double base, double exponent) {
  if (base <= 0) return 0;
  const double product = exponent * (std::isfinite(base) ? logarithm(base) : base);
  return std::isnan(product) ? product : exponential(product);
}

}  // namespace daedal::exact

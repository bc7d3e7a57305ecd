#include "frame/shadow_cascades.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace daedal {
namespace {

// Each cascade reaches this many times as far as the one inside it, before rounding.
constexpr double least_cascade_ratio = 3;
constexpr double most_cascade_ratio = 5;
// A further cascade is worth drawing only where texels show, and only if it is much finer.
constexpr double pixels_in_a_fine_texel = 1.5;
constexpr double widest_worthwhile_share = 0.6;

double power_of_two_below(double value) { return std::ldexp(1.0, std::ilogb(value)); }

// Up to one of `steps` even steps between powers of two.
double round_up_in_steps(double value, int steps) {
  if (!std::isnormal(value)) return value;
  const double step = power_of_two_below(value) / steps;
  return std::ceil(value / step) * step;
}

struct DepthRange {
  double near = infinity;
  double far = -infinity;
};

// The depths at which the view may show a shadow.
DepthRange shadowed_depths(const CascadeInput& input) {
  const ViewGeometry& geometry = input.geometry;
  const glm::vec3 eye = input.light_space * glm::dvec3(geometry.position());
  const glm::vec3 forward = input.light_space * glm::dvec3(geometry.forward());
  const glm::vec3 lowest(input.casters.min.x, input.casters.min.y, -infinity);
  DepthRange range;
  for (const Bounds& receiver : input.receivers) {
    const Bounds box{glm::max(receiver.min, lowest), glm::min(receiver.max, input.casters.max)};
    if (box.empty()) continue;
    const double middle = glm::dot((box.min + box.max) * 0.5F - eye, forward);
    const double spread = glm::dot((box.max - box.min) * 0.5F, glm::abs(forward));
    double near = middle - spread;
    // A floor reaches behind the camera, but none of it that shows is nearer than the feet.
    if (!geometry.orthographic()) {
      near = std::max(near, geometry.least_depth_at(distance_between(eye, box)));
    }
    // Mirrors show what lies in any direction.
    const double far = geometry.has_mirrors() ? glm::length(glm::max(box.max - eye, eye - box.min))
                                              : middle + spread;
    range = {std::min(range.near, near), std::max(range.far, far)};
  }
  const Camera& camera = geometry.camera();
  return {std::max<double>(range.near, camera.near_plane),
          std::min<double>(range.far, std::min(camera.far_plane, input.shadow_distance))};
}

// With a border, and on a grid of texels that is fixed in the world.
ShadowSquare snapped_square(const CascadeInput& input, const glm::dvec2& centre, double width) {
  const double texel = width / (input.side - 2 * shadow_border);
  const glm::dvec2 origin(input.light_space * glm::dvec3(input.geometry.origin()));
  return {glm::round((centre + origin) / texel) * texel - origin, texel * input.side};
}

ShadowSquare square_around_casters(const CascadeInput& input) {
  const glm::dvec2 low(input.casters.min);
  const glm::dvec2 high(input.casters.max);
  const double width = std::max(high.x - low.x, high.y - low.y);
  return snapped_square(input, (low + high) / 2.0, round_up_in_steps(width, 8));
}

ShadowSquare square_around_view(const CascadeInput& input, double near, double far) {
  const Sphere sphere = input.geometry.sphere_around(near, far);
  return snapped_square(input, glm::dvec2(input.light_space * sphere.centre),
                        round_up_in_steps(2 * sphere.radius, 8));
}

ShadowSquare square_around_eye(const CascadeInput& input, double reach) {
  const glm::dvec3 eye = input.light_space * glm::dvec3(input.geometry.position());
  return snapped_square(input, glm::dvec2(eye), round_up_in_steps(2 * reach, 8));
}

}  // namespace

Cascades choose_cascades(const CascadeInput& input) {
  const auto [near, far] = shadowed_depths(input);
  const ShadowSquare whole = square_around_casters(input);
  if (!(near <= far) || !std::isfinite(far) || !std::isnormal(whole.width)) return {};

  const bool orthographic = input.geometry.orthographic();
  const double start = orthographic ? near : power_of_two_below(near);
  const double end = orthographic
                         ? near + round_up_in_steps(far - near, 2)
                         : std::min<double>(round_up_in_steps(far, 2), input.shadow_distance);
  const ShadowSquare view = input.geometry.has_mirrors() ? square_around_eye(input, end)
                                                         : square_around_view(input, start, end);
  Cascades cascades{{whole.width <= view.width ? whole : view}, 1};
  if (orthographic) return cascades;  // Its pixels are as large near as far.

  const double fine_width =
      input.geometry.pixel_height_at(near) * pixels_in_a_fine_texel * input.side;
  const double ratio =
      std::clamp(std::sqrt(std::sqrt(end / near)), least_cascade_ratio, most_cascade_ratio);
  for (double ideal = end / ratio; cascades.count < max_cascades; ideal /= ratio) {
    const double coarser_width = cascades.squares[cascades.count - 1].width;
    const double reach = power_of_two_below(ideal * std::numbers::sqrt2);
    if (coarser_width <= fine_width || reach < 1.5 * near) break;
    const ShadowSquare square = square_around_view(input, start, reach);
    if (square.width <= coarser_width * widest_worthwhile_share) {
      cascades.squares[cascades.count++] = square;
    }
  }
  return cascades;
}

}  // namespace daedal

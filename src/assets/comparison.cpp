// Measuring and showing how two images differ.
#include <algorithm>
#include <cmath>
#include <daedal/comparison.hpp>
#include <daedal/math.hpp>
#include <limits>

#include "core/fail.hpp"

namespace daedal {
namespace {

constexpr int full_channel = 255;

void check_same_size(const Image& first, const Image& second) {
  if (first.size() == second.size()) return;
  fail(ErrorKind::invalid_argument, "cannot compare a {}x{} image with a {}x{} one",
       first.size().width, first.size().height, second.size().width, second.size().height);
}

void check_tolerance(int tolerance) {
  if (tolerance >= 0 && tolerance <= full_channel) return;
  fail(ErrorKind::invalid_argument, "a tolerance must be from 0 to 255, not {}", tolerance);
}

// How far each channel is off, in 255ths of a step. Colours are weighted by alpha.
glm::ivec4 visible_offset(Pixel first, Pixel second) {
  const auto visible = [](Pixel pixel) {
    return glm::ivec4(pixel.r, pixel.g, pixel.b, full_channel) * int{pixel.a};
  };
  return glm::abs(visible(first) - visible(second));
}

// Of the channel that is farthest off, rounded up.
int whole_steps(const glm::ivec4& offset) {
  return (std::max({offset.r, offset.g, offset.b, offset.a}) + full_channel - 1) / full_channel;
}

Pixel paled(Pixel pixel) {
  const int darkness = (full_channel - (pixel.r + pixel.g + pixel.b) / 3) * pixel.a / full_channel;
  const auto grey = static_cast<std::uint8_t>(full_channel - darkness / 3);
  return {grey, grey, grey};
}

// One step must catch the eye.
Pixel reddened(int steps) {
  const auto pallor = static_cast<std::uint8_t>(std::max(0, 128 - 2 * steps));
  return {full_channel, pallor, pallor};
}

}  // namespace

Comparison compare(const Image& picture, const Image& reference, int tolerance) {
  check_same_size(picture, reference);
  check_tolerance(tolerance);
  const std::size_t count = picture.pixels().size();
  if (count == 0) return {};
  Comparison comparison;
  glm::dvec4 squares(0.0);
  for (std::size_t index = 0; index < count; ++index) {
    const glm::ivec4 offset = visible_offset(picture.pixels()[index], reference.pixels()[index]);
    squares += glm::dvec4(offset) * glm::dvec4(offset);
    if (whole_steps(offset) > tolerance) ++comparison.changed_pixels;
  }
  const double total = std::max((squares.r + squares.g + squares.b) / 3, squares.a);
  comparison.difference =
      std::sqrt(total / static_cast<double>(count)) / (full_channel * full_channel);
  return comparison;
}

Image difference_image(const Image& picture, const Image& reference, int tolerance) {
  check_same_size(picture, reference);
  check_tolerance(tolerance);
  Image marked = reference;
  std::ranges::transform(picture.pixels(), reference.pixels(), marked.pixels().begin(),
                         [tolerance](Pixel drawn, Pixel expected) {
                           const int steps = whole_steps(visible_offset(drawn, expected));
                           return steps > tolerance ? reddened(steps) : paled(expected);
                         });
  return marked;
}

double psnr(const Image& first, const Image& second) {
  check_same_size(first, second);
  const auto squared = [](int difference) { return difference * difference; };
  std::int64_t total_error = 0;
  for (std::size_t index = 0; index < first.pixels().size(); ++index) {
    const Pixel one = first.pixels()[index];
    const Pixel other = second.pixels()[index];
    total_error += squared(one.r - other.r) + squared(one.g - other.g) + squared(one.b - other.b);
  }
  if (total_error == 0) return std::numeric_limits<double>::infinity();
  const double samples = 3.0 * static_cast<double>(first.pixels().size());
  return 10.0 * std::log10(255.0 * 255.0 * samples / static_cast<double>(total_error));
}

}  // namespace daedal

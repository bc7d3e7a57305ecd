// Measuring the difference between a picture and its reference.
#include "reference.hpp"

#include <algorithm>
#include <cmath>

#include "core/fail.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

// From 0 to 1. The colour is weighted by alpha, so that what cannot be seen does not count.
glm::dvec4 visible_channels(Pixel pixel) {
  const double alpha = pixel.a / 255.0;
  return {glm::dvec3(pixel.r, pixel.g, pixel.b) / 255.0 * alpha, alpha};
}

// The root mean square difference of the colours, or of the alphas if that is greater.
double difference_between(const Image& first, const Image& second) {
  const std::size_t count = first.pixels().size();
  glm::dvec4 squares(0.0);
  for (std::size_t index = 0; index < count; ++index) {
    const glm::dvec4 step =
        visible_channels(first.pixels()[index]) - visible_channels(second.pixels()[index]);
    squares += step * step;
  }
  const double color = (squares.r + squares.g + squares.b) / 3;
  return std::sqrt(std::max(color, squares.a) / static_cast<double>(count));
}

bool standard_output_is_taken(const DrawOptions& options) {
  const auto takes_it = [](const auto& file) {
    return file && file->is_stream() && file->expand(0, "") != "/dev/null";
  };
  return takes_it(options.output) || takes_it(options.depth) || takes_it(options.ids) ||
         takes_it(options.normals) || takes_it(options.stats);
}

}  // namespace

void compare_with_reference(const Image& picture, const DrawOptions& options, int frame,
                            std::string_view model) {
  const std::string name = options.reference->expand(frame, model).string();
  const Image reference = Image::load(name);
  if (reference.size() != picture.size()) {
    fail(ErrorKind::bad_file, "the reference {} is {}x{}, but --resolution is {}x{}", name,
         reference.size().width, reference.size().height, picture.size().width,
         picture.size().height);
  }

  const double difference = difference_between(picture, reference);
  const std::string line = fmt::format("{}: difference {:.6f} from {} (PSNR {:.1f} dB)\n", model,
                                       difference, name, 20 * std::log10(1 / difference));
  if (standard_output_is_taken(options)) {
    fmt::print(stderr, "{}", line);
  } else {
    write_standard_output(line);
  }
  if (difference > options.reference_threshold) {
    fail(ErrorKind::bad_file, "the picture differs from the reference {} by more than {}", name,
         options.reference_threshold);
  }
}

}  // namespace daedal::app

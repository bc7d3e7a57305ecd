#include "reference.hpp"

#include <cmath>
#include <daedal/comparison.hpp>

#include "core/fail.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

constexpr double usual_threshold = 0.02;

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

  const double difference = compare(picture, reference).difference;
  const std::string line = fmt::format("{}: difference {:.6f} from {} (PSNR {:.1f} dB)\n", model,
                                       difference, name, 20 * std::log10(1 / difference));
  if (options.takes_standard_output()) {
    fmt::print(stderr, "{}", line);
  } else {
    write_standard_output(line);
  }
  const double threshold = options.reference_threshold.value_or(usual_threshold);
  if (difference > threshold) {
    fail(ErrorKind::bad_file, "the picture differs from the reference {} by more than {}", name,
         threshold);
  }
}

}  // namespace daedal::app

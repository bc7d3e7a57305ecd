// Measuring how well two drawings agree.
#include "parity/agreement.hpp"

#include <algorithm>
#include <cmath>
#include <daedal/comparison.hpp>

#include "support/backends.hpp"

namespace daedal::test {
namespace {

// Across a plane the inverse of depth is linear. A pixel lies at an edge if it misses the mean of
// two opposite neighbours by more than back ends may differ, or if one of them shows nothing.
bool lies_at_edge(const Drawing& drawing, int x, int y) {
  const auto depth_at = [&](int right, int down) {
    return double{drawing.depth[(y + down) * drawing.picture.size().width + x + right]};
  };
  for (const auto& [right, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
    const double one = depth_at(right, down);
    const double other = depth_at(-right, -down);
    if (one == 0 || other == 0) return true;
    if (std::abs((1 / one + 1 / other) / 2 * depth_at(0, 0) - 1) > most_depth_error) return true;
  }
  return false;
}

struct DepthAgreement {
  double worst_error = 0;
  double share_compared = 0;  // Of the pixels that show something.
};

DepthAgreement compare_depths(const Drawing& native, const Drawing& other) {
  const auto [width, height] = native.picture.size();
  double worst = 0;
  int shown = 0;
  int compared = 0;
  for (int y = 1; y + 1 < height; ++y) {
    for (int x = 1; x + 1 < width; ++x) {
      const double depth = native.depth[y * width + x];
      if (depth > 0) ++shown;
      if (lies_at_edge(native, x, y)) continue;
      ++compared;
      const double error = std::abs(other.depth[y * width + x] / depth - 1);
      if (std::isnan(error) || error > worst) worst = error;
    }
  }
  return {worst, double(compared) / std::max(shown, 1)};
}

}  // namespace

Drawing draw_with_depth(Engine& engine, Scene& scene, const View& view, Size size) {
  const Target target = engine.create(TargetDesc{.size = size, .depth = true});
  engine.render(scene, view, target);
  Drawing drawing{engine.read(target), engine.read_ground_truth(target).depth};
  engine.destroy(target);
  return drawing;
}

std::vector<Engine> start_every_backend() {
  std::vector<Engine> engines;
  for (const Backend backend : with_hybrid(all_backends())) {
    const Engine& engine = engines.emplace_back(EngineDesc{.backend = backend});
    testing::Test::RecordProperty("device " + name_of_backend(backend), engine.info().device);
  }
  return engines;
}

void expect_agreement(const Drawing& native, const Drawing& other, Backend backend,
                      const std::string& name, double decibels) {
  const std::string label = name_of_backend(backend) + " " + name;
  const double agreement = psnr(native.picture, other.picture);
  const DepthAgreement depth = compare_depths(native, other);
  testing::Test::RecordProperty("decibels " + label, std::to_string(agreement));
  testing::Test::RecordProperty("depth_percent " + label, std::to_string(100 * depth.worst_error));
  EXPECT_GE(agreement, decibels) << label;
  EXPECT_LE(depth.worst_error, most_depth_error) << label;
  EXPECT_GT(depth.share_compared, 0.5) << label << " shows mostly edges";
}

}  // namespace daedal::test

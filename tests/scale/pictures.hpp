// Pictures with their ground truth, drawn one by one or as a batch.
#pragma once

#include <vector>

#include "render/gpu/stage.hpp"
#include "support/shapes.hpp"
#include "support/support.hpp"

namespace daedal::test {

// The views lie one under another.
struct Pictures {
  Image colors;
  GroundTruth truth;
  FrameStats stats;
};

Pictures draw_each(Engine& engine, std::span<const BatchView> views, Size size);
Pictures draw_batch(Engine& engine, std::span<const BatchView> views, Size size);

testing::AssertionResult are_same(const Pictures& one, const Pictures& other);
// But for rounding, which may move a few pixels at edges.
testing::AssertionResult are_alike(const Pictures& one, const Pictures& other);

glm::vec3 point_within(Random& random, const glm::vec3& reach);

}  // namespace daedal::test

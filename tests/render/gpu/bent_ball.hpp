// A ball that joints and morph targets bend at random.
#pragma once

#include "render/gpu/stage.hpp"

namespace daedal::test {

struct BentBallDesc {
  std::uint32_t joints = 0;
  int influence_sets = 1;
  int morph_targets = 0;
  bool dynamic = false;
  MaterialDesc material{};
  std::uint64_t seed = 1;
};

// Its one clip lasts a second, and bends it another way.
Model create_bent_ball(Engine& engine, const BentBallDesc& desc);

}  // namespace daedal::test

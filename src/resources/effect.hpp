// An effect as back ends see it.
#pragma once

#include <cstdint>

#include "effects/compiler.hpp"
#include "resources/device_copy.hpp"

namespace daedal {

struct EffectResource {
  effects::CompiledEffect compiled;
  // From 1. No other effect of the engine has had it, and a new content gets a new one.
  std::uint64_t version = 0;
  mutable DeviceCopies copies;
};

}  // namespace daedal

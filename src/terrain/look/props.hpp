// The built-in things to scatter. Both have vertex colours, and reach a little into the ground.
#pragma once

#include <daedal/engine.hpp>

namespace daedal::terrain {

// A metre high.
Mesh create_fir(Engine& engine);
// About a metre in radius.
Mesh create_boulder(Engine& engine);

}  // namespace daedal::terrain

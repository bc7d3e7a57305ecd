// Drawing things once before they are needed.
#pragma once

#include <daedal/engine.hpp>
#include <daedal/scene.hpp>
#include <span>

namespace daedal::maze {

// A back end allocates for a mesh or texture when it first draws it. This has it do so now, into
// one pixel that nobody sees, and not in the middle of a walk.
void warm_up(Engine& engine, std::span<const NodeDesc> nodes);

}  // namespace daedal::maze

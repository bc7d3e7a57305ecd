// Scenes that, with the showroom, reach every kernel of the native back end.
#pragma once

#include <daedal/daedal.hpp>

namespace daedal::test {

// Matte and unlit surfaces, on large, small and clipped triangles, with lines and a sky.
void fill_gallery(Engine& engine, Scene& scene);

// Mirrors, water, passes, points and each filter. It does no arithmetic that rounds, so it is the
// same scene in any rounding mode.
void fill_bathroom(Engine& engine, Scene& scene);

// Balls with an effect that loops, branches, and computes with any bits at all.
void fill_with_effects(Engine& engine, Scene& scene);

// Meshes whose positions and attributes are any bits at all.
void fill_with_garbage(Engine& engine, Scene& scene);

}  // namespace daedal::test

// What the tests of rays build their scenes from.
#pragma once

#include "render/gpu/stage.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"
#include "support/support.hpp"

namespace daedal::test {

// From -1 to 1 along each axis, with sharp edges.
Shape box();

// Places `rectangle()` so that it faces `normal`.
Transform facing(const glm::vec3& normal, const glm::vec3& position, float half_side = 1);

glm::vec3 random_point(Random& random, float reach);

}  // namespace daedal::test

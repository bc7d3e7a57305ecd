// A scene that uses every way of drawing at once.
#pragma once

#include <daedal/daedal.hpp>

namespace daedal::test {

// Every layer and texture of a material, glass, a skinned and morphed model that is playing a clip,
// an environment map, and shadows from each kind of light, in front of an unrotated camera.
void fill_showroom(Engine& engine, Scene& scene);

}  // namespace daedal::test

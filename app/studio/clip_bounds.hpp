// The room that an animation takes.
#pragma once

#include <daedal/model.hpp>
#include <daedal/scene.hpp>

namespace daedal::studio {

// The world box that holds a placed model all through one of the clips in its `desc`. It leaves
// that clip looping from its start.
Bounds bounds_over_clip(Scene& scene, Node model, const ModelDesc& desc, int clip);

}  // namespace daedal::studio

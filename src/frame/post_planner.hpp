// Works out what a view's post effects need.
#pragma once

#include "core/arena.hpp"
#include "frame/post_plan.hpp"
#include "frame/surface_cache.hpp"
#include "frame/view_geometry.hpp"

namespace daedal {

// For a colour view that is otherwise complete; null if it has no effect but fog.
const PostPlan* plan_post_effects(const View& view, const ViewSnapshot& picture,
                                  std::span<const Instance> instances, SurfaceCache& surfaces,
                                  Arena& arena);

}  // namespace daedal

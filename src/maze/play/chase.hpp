// The chase camera: it hangs on a boom behind the walker, which shortens to clear walls and posts.
#pragma once

#include <daedal/camera.hpp>

#include "maze/play/simulation.hpp"

namespace daedal::maze {

// As it was a moment ago. Nothing of the maze lies between it and its near plane.
Camera chase_camera(const Simulation& simulation, double seconds_ago, float view_angle,
                    float aspect);

}  // namespace daedal::maze

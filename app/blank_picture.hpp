// Telling why a picture shows nothing.
#pragma once

#include <daedal/engine.hpp>
#include <daedal/scene.hpp>
#include <string>

namespace daedal::app {

// Whether every pixel is the same.
bool is_blank(const Image& picture);

// Finds the reason by drawing the scene, which lies within `bounds`, from other places.
std::string why_blank(Engine& engine, Scene& scene, const Bounds& bounds, const Camera& camera,
                      Size size);

}  // namespace daedal::app

// A pinhole whose numbers are easy on paper, and pixels as linear light.
#pragma once

#include "render/light/on_paper.hpp"

namespace daedal::test {

// It stands at the origin. In a picture of this height, a metre at the depth z is this many pixels
// over z.
inline constexpr int focal_pixels = 128;
inline Camera pinhole() { return {.view_angle = 2 * arc_tangent(1, 2)}; }

inline double red_light(Pixel pixel) { return from_srgb(glm::vec3(pixel.r) / 255.0F).r; }

// A rectangle that fills these pixels, counted rightwards and upwards from the picture's middle.
inline Node add_card(Stage& stage, glm::vec2 low, glm::vec2 high, float depth,
                     const MaterialDesc& material) {
  const float scale = depth / focal_pixels;
  return stage.add(rectangle(low * scale, high * scale).desc(), material,
                   {.position = {0, 0, -depth}});
}

inline MaterialDesc lamp(const glm::vec3& light) {
  return {.base_color = {0, 0, 0, 1}, .emissive = light, .specular = 0};
}

// A stage with that camera, and no light.
struct LensStage : Stage {
  explicit LensStage(Backend backend = Backend::native) : Stage(backend) {
    view.camera = pinhole();
    scene.set_environment({.sky_light = glm::vec3(0), .ground_light = glm::vec3(0)});
  }
  Image shoot(int width = focal_pixels) { return render({width, focal_pixels}); }
};

}  // namespace daedal::test

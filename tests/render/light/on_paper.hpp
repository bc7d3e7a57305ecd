// A stage on each back end, for pictures whose values are known on paper.
#pragma once

#include <vector>

#include "render/gpu/stage.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal::test {

inline constexpr MaterialDesc matte_white{.specular = 0};

// Its scene starts with no light at all.
class OnPaper : public testing::TestWithParam<Backend>, public Stage {
 protected:
  OnPaper() : Stage(GetParam()) { set_even_light(0); }

  void set_even_light(float light) {
    scene.set_environment({.sky_light = glm::vec3(light), .ground_light = glm::vec3(light)});
  }

  // The pixel in which a perspective camera shows a point.
  [[nodiscard]] Pixel pixel_at(const Image& image, const glm::vec3& point) const {
    const glm::vec3 seen = glm::inverse(view.camera.rotation) * (point - view.camera.position);
    const auto [fx, fy, cx, cy] = view.camera.intrinsics(image.size());
    const glm::ivec2 place(
        glm::round(glm::vec2(cx - fx * seen.x / seen.z, cy + fy * seen.y / seen.z)));
    const glm::ivec2 last(image.size().width - 1, image.size().height - 1);
    const glm::ivec2 inside = glm::clamp(place, glm::ivec2(0), last);
    EXPECT_TRUE(place == inside) << "the point is outside the picture";
    return image.at(inside.x, inside.y);
  }
};

inline Pixel grey_pixel(double light) { return pixel_of(glm::vec3(static_cast<float>(light))); }

inline auto each_backend() { return testing::ValuesIn(all_backends()); }

}  // namespace daedal::test

// From the world into a picture.
#include <daedal/camera.hpp>

#include "support/near.hpp"

namespace daedal {
namespace {

TEST(CameraExtrinsics, HaveXRightYDownAndZAhead) {
  const Camera east = Camera::looking_at({1, 2, 3}, {9, 2, 3});
  EXPECT_TRUE(test::near(glm::vec3(east.extrinsics() * glm::vec4(6, 4, 4, 1)), {1, -2, 5}));
}

TEST(CameraProjection, AgreesWithThePinholeModel) {
  const Size size{640, 480};
  const Camera camera = Camera::looking_at({1, 2, 3}, {9, 2, 3})
                            .with_intrinsics({.fx = 500, .fy = 400, .cx = 300, .cy = 200}, size);
  // It is at (1, -2, 5) for the camera, and OpenCV's pixels start half a one further on.
  const glm::vec2 place = camera.project({6, 4, 4}, size).value();
  EXPECT_NEAR(place.x, 400.5F, 1e-3F);
  EXPECT_NEAR(place.y, 40.5F, 1e-3F);
  EXPECT_FALSE(camera.project({0, 2, 3}, size));
  EXPECT_TRUE(test::fails_with(ErrorKind::invalid_argument, "0x0", [&] {
    static_cast<void>(camera.project({6, 4, 4}, {}));
  }));
}

TEST(CameraProjection, UndoesARayWithAnyLens) {
  for (const float height : {0.0F, 7.0F}) {
    Camera camera = Camera::looking_at({1, 2, 3}, {-4, 0, 1});
    camera.orthographic_height = height;
    camera.shift = {0.3F, -0.2F};
    camera.pixel_aspect = 1.5F;
    const Ray ray = camera.ray_through({20, 75}, {200, 100});
    const glm::vec3 point = ray.origin + 9.0F * glm::normalize(ray.direction);
    EXPECT_LT(glm::distance(camera.project(point, {200, 100}).value(), {20, 75}), 1e-3F);
  }
}

}  // namespace
}  // namespace daedal

// Anti-aliasing, transparent backgrounds, anisotropic filtering and lenses.
#include <algorithm>
#include <daedal/comparison.hpp>

#include "render/light/on_paper.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using Picture = OnPaper;
INSTANTIATE_TEST_SUITE_P(On, Picture, each_backend(), backend_name);

TEST_P(Picture, FourSamplesGiveAnEdgeItsShareInLinearLight) {
  const Node plate = add(rectangle({-2, -2}, {0, 2}).desc(), unlit({1, 1, 1, 1}));
  view.samples = 4;
  for (const bool upright : {true, false}) {
    for (int quarters = 0; quarters <= 4; ++quarters) {
      // A pixel is a quarter of a metre wide.
      const glm::quat turn = rotation_about({0, 0, 1}, upright ? 0 : -pi / 2);
      scene.set_transform(plate, {turn * glm::vec3(float(quarters) / 16, 0, 0), turn});
      EXPECT_TRUE(near_pixel(render().at(4, 4), grey_pixel(quarters / 4.0))) << quarters;
    }
  }
}

TEST_P(Picture, AMeshKeepsBorrowedIndicesWhenTheLenderChangesAndGoes) {
  const Shape left = rectangle({-1, -1}, {0, 1});
  const Shape right = rectangle({0, -1}, {1, 1});
  const Mesh lender = engine.create(left.desc());
  add({.positions = left.positions, .indices_from = lender}, unlit({1, 0, 0, 1}));
  add({.positions = right.positions, .dynamic = true, .indices_from = lender}, unlit({0, 1, 0, 1}));
  Image expected({8, 8});
  for (int at = 0; at < 64; ++at) expected.pixels()[at] = at % 8 < 4 ? Pixel{255} : Pixel{0, 255};
  EXPECT_EQ(render(), expected);
  engine.update(lender, {.positions = std::span(left.positions).first(3)});
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "its indices_from has 3", [&] {
    engine.create(MeshDesc{.positions = left.positions, .indices_from = lender});
  }));
  engine.destroy(lender);
  engine.resources().disable();
  EXPECT_EQ(render(), expected);
}

TEST_P(Picture, FourSamplesLeaveTheInsideOfASmoothMeshAsItWas) {
  scene.add(Light{.intensity = 2, .direction = {0.3F, 0.2F, -1}});
  view.camera = {.position = {0, 0, 3}, .view_angle = 0.3F};
  const Node ball = scene.add(NodeDesc{});
  // From triangles of many pixels to many in a pixel.
  for (const int segments : {16, 64, 250}) {
    scene.set_mesh(ball, engine.create(sphere(segments).desc()));
    view.samples = 1;
    const Image plain = render({16, 16});
    view.samples = 4;
    EXPECT_GT(psnr(render({16, 16}), plain), 48) << segments;
  }
}

TEST_P(Picture, ATransparentBackgroundLeavesNoFringe) {
  const glm::vec3 orange(1, 0.5F, 0.1F);
  add(sphere().desc(), unlit({orange, 1}), {.scale = glm::vec3(0.8F)});
  scene.set_environment({.skybox = engine.create_skybox(Image({8, 4}, {0, 0, 255}))});
  view.background = {0, 1, 0};
  view.transparent = true;
  view.samples = 4;
  const Image image = render({32, 32});
  EXPECT_EQ(image.at(0, 0).a, 0);
  EXPECT_EQ(image.at(16, 16).a, 255);
  int edge_pixels = 0;
  for (const Pixel pixel : image.pixels()) {
    if (pixel.a == 0) continue;
    edge_pixels += int{pixel.a < 255};
    ASSERT_TRUE(near_pixel({pixel.r, pixel.g, pixel.b}, pixel_of(orange), 2)) << int{pixel.a};
  }
  EXPECT_GT(edge_pixels, 40);
}

TEST_P(Picture, BlendedLayersOnATransparentBackgroundHaveStraightAlpha) {
  add(rectangle().desc(),
      {.base_color = {1, 0, 0, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  add(rectangle().desc(),
      {.base_color = {0, 1, 0, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend},
      {.position = {0, 0, 1}});
  view.transparent = true;
  const Pixel pixel = render().at(4, 4);
  EXPECT_NEAR(pixel.a, 191, 1);
  EXPECT_TRUE(near_pixel({pixel.r, pixel.g, pixel.b}, pixel_of({1 / 3.0F, 2 / 3.0F, 0}), 2));
}

TEST_P(Picture, AnisotropyKeepsStripesThatRunAwayFromTheEye) {
  Image stripes({64, 64}, {255, 255, 255});
  for (std::size_t i = 0; i < stripes.pixels().size(); ++i) {
    if (i / 2 % 2 == 0) stripes.pixels()[i] = {};
  }
  // A pixel spans one texel across the stripes, and eight along them.
  add(rectangle().desc(), {.base_color_texture = engine.create(stripes), .unlit = true},
      {.rotation = rotation_about({1, 0, 0}, -std::acos(1 / 8.0F))});
  const Image blurred = render({64, 64});
  view.anisotropy = 16;
  const Image sharp = render({64, 64});
  for (int x = 28; x < 36; ++x) {
    EXPECT_TRUE(near_pixel(blurred.at(x, 32), grey_pixel(0.5), 2)) << x;
    EXPECT_TRUE(near_pixel(sharp.at(x, 32), grey_pixel(x / 2 % 2), 2)) << x;
  }
}

TEST_P(Picture, APointShowsWhereOpenCvsMatrixPutsIt) {
  constexpr Size size{80, 60};
  constexpr Intrinsics lens{.fx = 100, .fy = 70, .cx = 12, .cy = 50};
  view.camera = Camera{}.with_intrinsics(lens, size);
  // OpenCV's camera has y down and z ahead. Each speck is a fifth of a pixel wide.
  const std::array<glm::vec3, 3> points{{{0, 0, 2}, {2.68F, -2.8F, 4}, {-0.12F, 9 / 70.0F, 1}}};
  for (const glm::vec3& point : points) {
    add(rectangle().desc(), unlit({1, 1, 1, 1}),
        {.position = point * glm::vec3(1, -1, -1), .scale = glm::vec3(point.z / 1000)});
  }
  Image expected(size);
  expected.at(12, 50) = expected.at(79, 1) = expected.at(0, 59) = {255, 255, 255};
  EXPECT_EQ(render(size), expected);
}

TEST_P(Picture, AShiftedLensShowsPartOfAWiderPictureWithItsSky) {
  scene.set_environment({.skybox = engine.create_skybox(noise({4, 24}))});
  add(sphere().desc(), {}, {.position = {1.5F, -1, -4}});
  scene.add(Light{.direction = {-1, -1, -1}});
  view.camera = Camera{}.with_intrinsics({30, 40, 31.5F, 31.5F}, {64, 64});
  const Image whole = render({64, 64});
  view.camera = Camera{}.with_intrinsics({30, 40, -0.5F, 7.5F}, {32, 40});
  Image corner({32, 40});
  for (int y = 0; y < 40; ++y) std::copy_n(&whole.at(32, 24 + y), 32, &corner.at(0, y));
  EXPECT_GT(psnr(render({32, 40}), corner), 50);
}

}  // namespace
}  // namespace daedal::test

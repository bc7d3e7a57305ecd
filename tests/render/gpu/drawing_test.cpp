// Each GPU back end's pictures of scenes whose answer is known on paper.
#include <algorithm>
#include <array>
#include <cmath>
#include <daedal/comparison.hpp>

#include "render/gpu/stage.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

// Whether a pixel is opaque and within one step of the sRGB code of a linear colour.
testing::AssertionResult shows(Pixel pixel, const glm::vec3& linear) {
  const glm::vec3 codes(pixel.r, pixel.g, pixel.b);
  for (int channel = 0; channel < 3; ++channel) {
    const double light = linear[channel];
    const double exact =
        255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055);
    if (std::abs(codes[channel] - exact) > 1.0 || pixel.a != 255) {
      return testing::AssertionFailure()
             << testing::PrintToString(pixel) << " lacks " << exact << " in channel " << channel;
    }
  }
  return testing::AssertionSuccess();
}

struct GpuDrawing : testing::TestWithParam<Backend>, Stage {
  GpuDrawing() : Stage(GetParam()) {
    scene.set_environment({.sky_light = glm::vec3(0), .ground_light = glm::vec3(0)});
  }

  Node add(const MeshDesc& mesh, MaterialDesc material, const Transform& transform = {}) {
    material.specular = 0;  // Matte surfaces have the simplest answers.
    return Stage::add(mesh, material, transform);
  }

  // The one pixel's centre is the world's origin.
  Pixel centre() { return render({1, 1}).at(0, 0); }
};

INSTANTIATE_TEST_SUITE_P(On, GpuDrawing, testing::ValuesIn(gpu_backends()), backend_name);

TEST_P(GpuDrawing, TheBackgroundIsEncodedAndClampedButNotToneMapped) {
  view.background = {0.5F, 2.0F, 0.002F};
  view.tone_mapping = ToneMapping::aces;
  EXPECT_TRUE(shows(centre(), {0.5F, 1.0F, 0.002F}));
}

TEST_P(GpuDrawing, RowZeroIsOnTopAndEdgesFollowTheTopLeftRule) {
  // Its edges pass through the centres of columns 1 and 4 and of rows 0 and 2.
  add(rectangle({-0.625F, 0.375F}, {0.125F, 0.875F}).desc(), unlit({1, 1, 1, 1}));
  Image expected({8, 8}, black);
  for (int y = 0; y < 2; ++y) {
    for (int x = 1; x < 4; ++x) expected.at(x, y) = white;
  }
  EXPECT_EQ(render(), expected);
}

TEST_P(GpuDrawing, ATextureHasItsFirstRowOnTop) {
  Image picture = noise({8, 8});
  for (Pixel& texel : picture.pixels()) texel.a = 255;
  const Texture texture = engine.create(picture, {.filter = Filter::nearest});
  add(rectangle().desc(), {.base_color_texture = texture, .unlit = true});
  EXPECT_GT(psnr(render(), picture), 50);
}

TEST_P(GpuDrawing, TexelsAreFilteredInLinearLight) {
  Image picture({2, 1}, black);
  picture.at(1, 0) = white;
  const Texture texture = engine.create(picture, {.filter = Filter::bilinear});
  add(rectangle().desc(), {.base_color_texture = texture, .unlit = true});
  EXPECT_TRUE(shows(centre(), glm::vec3(0.5F)));
}

// Software drivers get small textures decoded, and large ones as every GPU does.
TEST_P(GpuDrawing, TheTexelsOfALargeTextureAreFilteredInLinearLightToo) {
  Image picture({2050, 2048}, black);
  for (const int row : {1023, 1024}) picture.at(1024, row) = {255, 188, 0};
  const Texture texture = engine.create(picture, {.filter = Filter::bilinear});
  add(rectangle().desc(), {.base_color_texture = texture, .unlit = true});
  EXPECT_TRUE(shows(centre(), {0.5F, 0.2514F, 0}));
}

// On a software driver, only a view of few triangles relays uniforms and has a depth pre-pass.
TEST_P(GpuDrawing, TrianglesThatAreHiddenChangeNothing) {
  view.camera = {.position = {0, 0, 2.5F}};
  add(rectangle().desc(), {.double_sided = true},
      {{0, -0.5F, 0}, rotation_about({1, 0, 0.1F}, pi / 2), glm::vec3(300)});
  add(sphere(8).desc(), {.base_color = {0.9F, 0.5F, 0.3F, 1}, .emissive = {0, 0.1F, 0.2F}});
  scene.set_environment({.sky_light = {0.1F, 0.2F, 0.3F}, .ground_light = {0.2F, 0.1F, 0}});
  for (const float x : {-3.0F, -1.0F, 1.0F, 3.0F}) {
    scene.add(Light{.intensity = 0.4F + x / 10, .direction = {x, -1, -1}});
    scene.add(Light{.type = LightType::point, .position = {x, -1, 2}, .range = 9});
  }
  const Image few_triangles = render({128, 128});
  add(sphere(64).desc(), unlit({1, 1, 1, 1}), {.scale = glm::vec3(0.1F)});
  EXPECT_EQ(render({128, 128}), few_triangles);
}

TEST_P(GpuDrawing, BackFacesShowOnlyIfDoubleSidedAndMirroringKeepsFronts) {
  const Node node = add(rectangle().desc(), unlit({1, 0, 0, 1}), {.scale = {-1, 1, 1}});
  EXPECT_EQ(centre(), red);
  const Transform turned{.rotation = rotation_about({0, 1, 0}, pi)};
  scene.set_transform(node, turned);
  EXPECT_EQ(centre(), black);

  scene.add(Light{.direction = {0, 0, -1}});
  add(rectangle().desc(), {.base_color = {0, 1, 0, 1}, .double_sided = true}, turned);
  EXPECT_EQ(centre(), green);
}

TEST_P(GpuDrawing, TheNearerSurfaceWinsAndThePlanesClip) {
  view.camera = {.near_plane = 1, .far_plane = 10};
  // Each reaches into the view's range far to the side, so that it is not simply culled.
  const auto add_at = [&](float distance, const glm::vec4& color) {
    const std::array<glm::vec3, 6> corners{{{-1, -1, -distance},
                                            {1, -1, -distance},
                                            {0, 1, -distance},
                                            {1, 0, -5},
                                            {2, 0, -5},
                                            {2, 1, -5}}};
    add({.positions = corners}, unlit(color));
  };
  add_at(0.9F, {1, 1, 1, 1});
  add_at(10.1F, {1, 1, 1, 1});
  EXPECT_EQ(centre(), black);
  add_at(9.9F, {1, 0, 0, 1});
  EXPECT_EQ(centre(), red);
  add_at(1.1F, {0, 1, 0, 1});
  add_at(1.2F, {1, 1, 1, 1});
  EXPECT_EQ(centre(), green);
}

TEST_P(GpuDrawing, TheEarlierOfTwoTrianglesAtOneDepthWins) {
  const std::array<glm::vec3, 6> twice{
      {{-1, -1, 0}, {1, -1, 0}, {0, 1, 1}, {-1, -1, 0}, {1, -1, 0}, {0, 1, 1}}};
  std::array<glm::vec4, 6> colors{};
  std::ranges::fill(colors, glm::vec4(0, 1, 0, 1));
  std::ranges::fill_n(colors.begin(), 3, glm::vec4(1, 0, 0, 1));
  add({.positions = twice, .colors = colors}, {});
  add(rectangle().desc(), {}, {.position = {0, 0, -1}});
  scene.set_environment({.sky_light = glm::vec3(1), .ground_light = glm::vec3(1)});
  EXPECT_EQ(centre(), red);
  EXPECT_EQ(render({64, 64}).at(32, 32), red);  // Large enough for a depth pre-pass.
}

TEST_P(GpuDrawing, LightsAddUpByLambertsAndTheInverseSquareLaw) {
  add(rectangle().desc(), {.base_color = {1, 0.5F, 1, 1}, .emissive = {0, 0, 0.25F}});
  scene.set_environment({.sky_light = glm::vec3(0.15F), .ground_light = glm::vec3(0.05F)});
  scene.add(Light{.intensity = pi / 2, .direction = {0, -4, -3}});
  scene.add(Light{.type = LightType::point, .position = {0, 0, 2}, .range = 4});
  const float light = 0.1F + 0.5F * 0.6F + (1 - 1.0F / 16) / 4;
  EXPECT_TRUE(shows(centre(), {light, light / 2, light + 0.25F}));
}

TEST_P(GpuDrawing, EveryLightCountsUpToTheLimit) {
  add(rectangle().desc(), {});
  const float share = pi / max_lights;
  for (int count = 1; count <= max_lights; ++count) {
    scene.add(Light{.type = count % 2 == 0 ? LightType::point : LightType::directional,
                    .intensity = share,
                    .position = {0, 0, 1},
                    .direction = {0, 0, -1}});
    // Around the change from unrolled shaders to looping ones, and at the end.
    if (count == 8 || count == 9 || count == 10 || count == max_lights) {
      EXPECT_TRUE(shows(centre(), glm::vec3(static_cast<float>(count) / max_lights))) << count;
    }
  }
}

TEST_P(GpuDrawing, GreenInANormalMapTiltsTheSurfaceUp) {
  const Texture map =
      engine.create(Image({1, 1}, {128, 255, 255}), {.color_space = ColorSpace::linear});
  add(rectangle().desc(), {.normal_texture = map, .normal_scale = 0.75F});
  scene.add(Light{.direction = {0, -1, 0}});
  EXPECT_TRUE(shows(centre(), glm::vec3(0.6F)));
}

TEST_P(GpuDrawing, ToneMappingFollowsItsFormula) {
  add(rectangle().desc(), {.emissive = {2.04F, 0.54F, 0.14F}});
  view.tone_mapping = ToneMapping::neutral;
  EXPECT_TRUE(shows(centre(), {0.96108F, 0.33745F, 0.17115F}));
  view.tone_mapping = ToneMapping::aces;
  EXPECT_TRUE(shows(centre(), {0.84351F, 0.46599F, 0.09787F}));
}

TEST_P(GpuDrawing, BlendingIsLinearAndClampsFirst) {
  view.background = {0, 0, 1};
  add(rectangle().desc(),
      {.base_color = {3, 0, 0, 0.25F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  EXPECT_TRUE(shows(centre(), {0.25F, 0, 0.75F}));
}

TEST_P(GpuDrawing, ACutOutsHolesHideNothing) {
  Image picture({2, 1}, {255, 0, 0, 127});
  picture.at(1, 0).a = 128;
  add(rectangle().desc(),
      {.base_color_texture = engine.create(picture, {.filter = Filter::nearest}),
       .unlit = true,
       .alpha_mode = AlphaMode::cutout});
  add(rectangle().desc(), unlit({0, 1, 0, 1}), {.position = {0, 0, -1}});
  const Image image = render({32, 32});
  EXPECT_EQ(image.at(4, 16), green);
  EXPECT_EQ(image.at(28, 16), red);
}

TEST_P(GpuDrawing, TheSkyShowsEachFaceWhereNothingElseIs) {
  const std::array<Pixel, 6> colors{red, green, white, {0, 0, 255}, {255, 255, 0}, {0, 255, 255}};
  const std::array<glm::vec3, 6> ways{
      {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0.1F}, {0, -1, 0.1F}, {0, 0, -1}, {0, 0, 1}}};
  Image faces({6, 1});
  std::ranges::copy(colors, faces.pixels().begin());
  scene.set_environment({.skybox = engine.create_skybox(faces)});
  for (std::size_t face = 0; face < ways.size(); ++face) {
    view.camera = Camera::looking_at({0, 0, 0}, ways[face]);
    EXPECT_EQ(centre(), colors[face]) << face;
  }

  view.camera = {};
  add(rectangle().desc(), unlit({0, 0, 0, 1}), {.position = {0, 0, -900}, .scale = {99, 99, 1}});
  EXPECT_EQ(centre(), black);
}

// Apart from the others, which also run without ARB_clip_control: depth is then too coarse for it.
using GpuDepth = testing::TestWithParam<Backend>;
INSTANTIATE_TEST_SUITE_P(On, GpuDepth, testing::ValuesIn(gpu_backends()), backend_name);

TEST_P(GpuDepth, TellsACentimetreApartAtAKilometre) {
  Stage stage(GetParam());
  stage.view.camera = {.far_plane = infinity};
  for (const float red_offset : {-0.01F, 0.01F}) {
    const Node first = stage.add(rectangle().desc(), unlit({0, 1, 0, 1}),
                                 {.position = {0, 0, -1000}, .scale = glm::vec3(400)});
    const Node second = stage.add(rectangle().desc(), unlit({1, 0, 0, 1}),
                                  {.position = {0, 0, red_offset - 1000}, .scale = glm::vec3(400)});
    EXPECT_EQ(stage.render({1, 1}).at(0, 0), red_offset > 0 ? red : green);
    stage.scene.destroy(first);
    stage.scene.destroy(second);
  }
}

}  // namespace
}  // namespace daedal::test

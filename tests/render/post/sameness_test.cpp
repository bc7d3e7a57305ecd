// All effects together: the same on each back end, the same bytes on the CPU, and no change at all
// where they are faint.
#include <cmath>
#include <daedal/comparison.hpp>

#include "render/post/lens.hpp"
#include "support/showroom.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

View with_every_effect(View view) {
  view.fog = {.density = 0.05F, .height = 2};
  view.ambient_occlusion = {.strength = 1, .radius = 0.7F};
  view.depth_of_field = {3, 0.25F};
  view.bloom = {.strength = 0.4F};
  view.shutter = 1;
  view.previous_camera = view.camera;
  view.previous_camera->position += glm::vec3(0.15F, 0.05F, 0.2F);
  return view;
}

// A floor with a spinning ball, lamps at three depths, and a pane of each way to blend.
void fill_lens_scene(Stage& stage) {
  const Texture pattern = stage.engine.create(noise({16, 16}));
  const MaterialDesc matte{.base_color_texture = pattern, .specular = 0};
  stage.add(rectangle({-9, -9}, {9, 9}, {0, 0}, {2, 2}).desc(), matte,
            {{0, -1, 0}, rotation_about({1, 0, 0}, -pi / 2)});
  const Node ball =
      stage.add(sphere().desc(), matte, {.position = {-0.4F, -0.4F, -3}, .scale = glm::vec3(0.6F)});
  for (const float depth : {1.5F, 3.0F, 8.0F}) {
    add_card(stage, glm::vec2(9 * depth - 40, 20), glm::vec2(9 * depth - 36, 24), depth,
             lamp({30, 9, 2}));
  }
  for (const Blend blend : {Blend::alpha, Blend::add, Blend::multiply}) {
    MaterialDesc pane = lamp({1, 3, 0.5F});
    const MaterialPass pass{.blend = blend, .writes_depth = false};
    pane.base_color.a = 0.4F;
    pane.passes = {&pass, 1};
    const float left = 25 * static_cast<float>(blend) - 60;
    add_card(stage, {left, 10}, {left + 20, 30}, 2.5F, pane);
  }
  stage.scene.set_environment({});
  stage.scene.add(Light{.intensity = 5, .direction = {-1, -2, -1}, .casts_shadows = true});
  stage.scene.mark_motion_start();
  stage.scene.set_transform(ball,
                            {{-0.2F, -0.4F, -3}, rotation_about({0, 0, 1}, 0.3F), glm::vec3(0.6F)});
  stage.view = with_every_effect(
      {.camera = pinhole(), .background = {0.1F, 0.2F, 0.4F}, .shadow_map_side = 256});
}

Image lens_picture(Backend backend, bool with_samples_and_alpha) {
  LensStage stage(backend);
  fill_lens_scene(stage);
  stage.view.samples = with_samples_and_alpha ? 4 : 1;
  stage.view.transparent = with_samples_and_alpha;
  Image image = stage.render({161, 131});
  if (!with_samples_and_alpha) return image;
  // Alpha counts, and colours only as far as they show.
  for (Pixel& pixel : image.pixels()) {
    const auto shown = [&pixel](int value) {
      return static_cast<std::uint8_t>(value * pixel.a / 255);
    };
    pixel = {shown(pixel.r), shown(pixel.g), pixel.a};
  }
  return image;
}

// Compiling the shaders takes seconds, so `hybrid` stands in for Vulkan's plain picture.
TEST(PostEffects, AgreeOnEveryBackEnd) {
  for (const auto& [backend, layered] :
       {std::pair{Backend::opengl, true}, {Backend::vulkan, true}, {Backend::hybrid, false}}) {
    if (!is_built(backend)) continue;
    const double agreement =
        psnr(lens_picture(backend, layered), lens_picture(Backend::native, layered));
    RecordProperty("decibels-" + name_of_backend(backend), std::to_string(agreement));
    EXPECT_GT(agreement, 45) << name_of_backend(backend);
  }
}

// Its shadows are sharper than those from maps.
TEST(PostEffects, TheRayTracerHasThemToo) {
  if (!is_built(Backend::trace)) GTEST_SKIP() << "this build has no ray tracer";
  for (const bool layered : {false, true}) {
    EXPECT_GT(psnr(lens_picture(Backend::trace, layered), lens_picture(Backend::native, layered)),
              35);
  }
}

struct Showroom {
  explicit Showroom(const EngineDesc& desc) : engine(desc), scene(engine) {
    fill_showroom(engine, scene);
    scene.mark_motion_start();
    scene.advance(0.3);
  }
  Engine engine;
  Scene scene;
};

TEST(PostEffects, ThreadsInstructionSetsAndEarlierFramesChangeNoByte) {
  const auto draw = [](Showroom& room, Size size) {
    const bool is_wide = size.width > size.height;
    const View view{.samples = is_wide ? 1 : 4, .transparent = !is_wide, .shadow_map_side = 64};
    return room.engine.render_image(room.scene, with_every_effect(view), size);
  };
  const std::array<Size, 5> sizes{{{1, 1}, {2, 19}, {35, 66}, {67, 3}, {139, 77}}};
  Showroom first({.backend = Backend::native, .threads = 1});
  std::vector<Image> expected;
  expected.reserve(sizes.size());
  for (const Size size : sizes) expected.push_back(draw(first, size));
  for (const std::string& simd : simd_targets()) {
    Showroom room({.backend = Backend::native, .threads = 5, .simd = simd});
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      room.engine.render_image(
          room.scene,
          with_every_effect({.camera = {.position = {1, 0, -1}}, .shadow_map_side = 64}), sizes[i]);
      EXPECT_EQ(draw(room, sizes[i]), expected[i]) << simd << ", " << sizes[i].width;
    }
  }
}

TEST(PostEffects, FaintOnesLeaveThePictureAsItWas) {
  Showroom room({.backend = Backend::native});
  for (const auto mapping : {ToneMapping::neutral, ToneMapping::aces}) {
    View view{.background = {1, 0.5F, 0.2F},
              .tone_mapping = mapping,
              .samples = 4,
              .shadow_map_side = 64};
    const Image plain = room.engine.render_image(room.scene, view, {120, 68});
    view.fog = {.density = 1e-9F, .sky_distance = 100};
    view.ambient_occlusion.strength = view.depth_of_field.aperture = 1e-9F;
    view.bloom.strength = view.shutter = 1e-9F;
    EXPECT_GT(psnr(room.engine.render_image(room.scene, view, {120, 68}), plain), 80);
  }
}

TEST(PostEffects, NumbersOutOfRangeAreRefusedByName) {
  Stage stage(Backend::native);
  for (const auto& [view, words] :
       {std::pair{View{.depth_of_field = {0, 1}}, "focus distance"},
        {View{.depth_of_field = {1, -1}}, "aperture"},
        {View{.shutter = std::nanf("")}, "shutter"},
        {View{.previous_camera = Camera{.near_plane = 0}}, "near plane"},
        {View{.bloom = {infinity}}, "bloom strength"},
        {View{.bloom = {1, -1}}, "bloom threshold"},
        {View{.ambient_occlusion = {-1}}, "occlusion strength"},
        {View{.ambient_occlusion = {1, 0}}, "occlusion radius"}}) {
    stage.view = view;
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, words, [&] { stage.render(); }));
  }
}

}  // namespace
}  // namespace daedal::test

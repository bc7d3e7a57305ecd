// Engines whose device is lost, or whose back end is changed.
#include <daedal/comparison.hpp>

#include "render/gpu/faults.hpp"
#include "render/gpu/stage.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr Size picture_size{16, 16};

// A textured square, which its callback tints, before a sky.
struct DeviceLoss : testing::TestWithParam<Backend>, Faults, Stage {
  DeviceLoss() : Stage(Backend::native) {
    inject(engine, GetParam());
    square = engine.create(rectangle({-0.5F, -0.5F}, {1, 1}).desc());
    texture = engine.create(noise({4, 4}));
    node = scene.add(
        {.mesh = square,
         .material = engine.create(MaterialDesc{.base_color_texture = texture, .unlit = true})});
    scene.set_draw_callback(node, [this](DrawParameters& parameters) {
      ++callbacks;
      parameters.tint.g = 0.5F;
    });
    scene.set_environment({.skybox = engine.create_skybox(noise({24, 4}))});
    target = engine.create(TargetDesc{.size = picture_size});
  }

  // Each but the first falls in the frame that makes up for the one before.
  void expect_to_survive(const std::deque<std::string>& calls, const Image& expected) {
    SCOPED_TRACE(testing::PrintToString(calls));
    engine.set_backend(GetParam());  // It forgets the losses so far.
    losses = calls;
    callbacks = devices_made = 0;
    EXPECT_EQ(render(picture_size), expected);
    EXPECT_THAT(losses, IsEmpty());
    EXPECT_EQ(devices_made, std::ssize(calls));
    EXPECT_EQ(callbacks, 1);
  }

  Mesh square;
  Texture texture;
  Node node;
  Target target;
  int callbacks = 0;
};

INSTANTIATE_TEST_SUITE_P(On, DeviceLoss, testing::ValuesIn(with_hybrid(gpu_backends())),
                         backend_name);

TEST_P(DeviceLoss, AtAnyCallOfAFrameLeavesItsPictureTheSame) {
  const Image expected = render(picture_size);
  expect_to_survive(
      {"acquire", "create_canvas", "create_static_buffer", "create_texture", "create_pipeline"},
      expected);
  expect_to_survive(
      {"finished_submission", "create_stream_buffer", "write", "begin_pass", "bind_pipeline"},
      expected);
  expect_to_survive({"bind_geometry", "bind_uniforms", "bind_texture", "draw_indexed"}, expected);
  expect_to_survive({"draw_generated", "end_pass", "submit", "read"}, expected);
}

TEST_P(DeviceLoss, AtTheCallsOfGlassLampsAndShadowsLeavesThePictureTheSame) {
  add(sphere(6).desc(), {.roughness = 0, .transmission = 1}, {.scale = glm::vec3(0.5F)});
  scene.add(Light{.type = LightType::point, .position = {0, 0, 2}, .range = 9});
  scene.add(Light{.direction = {0, -1, -1}, .casts_shadows = true});
  scene.set_environment({.map = engine.studio_environment_map()});
  view.shadow_map_side = 64;
  std::deque<std::string> calls{"copy", "create_texture of numbers", "bind_table"};
  if (GetParam() == Backend::hybrid) calls.emplace_back("fill");
  expect_to_survive(calls, render(picture_size));
}

TEST_P(DeviceLoss, WhileCreatingOrUpdatingLosesNothing) {
  losses = {"create_static_buffer", "create_texture"};
  const Mesh mesh = engine.create(rectangle({0, 0}, {0, 0}).desc());
  const Texture paint = engine.create(Image({1, 1}, green));
  EXPECT_THAT(losses, IsEmpty());
  engine.update(square, rectangle({0, 0}, {0, 0}).desc());
  scene.add({.mesh = mesh,
             .material = engine.create(MaterialDesc{.base_color_texture = paint, .unlit = true})});
  render();
  losses = {"replace"};
  engine.update(mesh, rectangle().desc());
  EXPECT_EQ(render(), Image({8, 8}, green));
  EXPECT_THAT(losses, IsEmpty());
}

TEST_P(DeviceLoss, DrawsEveryUnreadTargetAgainWithItsOwnView) {
  const Target other = engine.create(TargetDesc{.size = picture_size, .depth = true});
  View aside = view;
  aside.camera.position = {0.5F, 0, 3};
  const Image first = render(picture_size);
  const Image second = engine.render_image(scene, aside, picture_size);

  engine.render(scene, view, target);
  engine.render(scene, aside, other);
  losses = {"read"};
  callbacks = 0;
  EXPECT_EQ(engine.read(target), first);
  EXPECT_EQ(engine.read(other), second);
  EXPECT_NEAR(engine.read_ground_truth(other).depth[8 * 16 + 8], 3, 1e-3);
  EXPECT_EQ(devices_made, 2);
  EXPECT_EQ(callbacks, 0);
}

TEST_P(DeviceLoss, DrawsAnOverlayAgainAsItWasThoughItIsGone) {
  const Image plain = render(picture_size);
  auto overlay = std::make_unique<Overlay>(engine);
  overlay->add(Text{.text = "Lost", .size = 8});
  overlay->add(Sprite{.texture = texture, .position = {0, 10}, .size = {5, 5}});
  view.overlay = overlay.get();
  const Image expected = render(picture_size);
  EXPECT_NE(expected, plain);
  expect_to_survive({"bind_table", "read"}, expected);

  engine.render(scene, view, target);
  overlay.reset();
  losses = {"read"};
  EXPECT_EQ(engine.read(target), expected);
  EXPECT_THAT(losses, IsEmpty());
}

TEST_P(DeviceLoss, NeverPassesANewerPictureOffAsTheLostOne) {
  const Target was_read = engine.create(TargetDesc{.size = picture_size});
  engine.render(scene, view, was_read);
  const Image before = engine.read(was_read);
  engine.render(scene, view, target);
  scene.set_visible(node, false);
  losses = {"read"};
  EXPECT_TRUE(fails_with(ErrorKind::unavailable, "draw it again", [&] { engine.read(target); }));
  EXPECT_EQ(engine.read(was_read), before);
  engine.render(scene, view, target);
  EXPECT_NE(engine.read(target), before);
}

TEST_P(DeviceLoss, OrAChangeOfBackEndLeavesWhatATargetsTextureShows) {
  Scene room(engine);
  const MaterialDesc screen{.base_color_texture = engine.create(target), .unlit = true};
  room.add({.mesh = engine.create(rectangle().desc()), .material = engine.create(screen)});
  const auto room_picture = [&] { return engine.render_image(room, view, picture_size); };
  engine.render(scene, view, target);
  const Image expected = room_picture();

  losses = {"draw_indexed"};
  EXPECT_EQ(room_picture(), expected) << "with the picture on the device alone";
  EXPECT_GT(psnr(engine.read(target), expected), 50);
  scene.set_visible(node, false);
  losses = {"submit"};
  EXPECT_EQ(room_picture(), expected) << "with the picture in memory";
  EXPECT_EQ(devices_made, 3);
  engine.set_backend(Backend::native);
  EXPECT_GT(psnr(room_picture(), expected), 50);
}

TEST_P(DeviceLoss, CopesWithATargetWhoseSceneIsGone) {
  {
    Scene brief(engine);
    engine.render(brief, view, target);
  }
  losses = {"read"};
  EXPECT_TRUE(fails_with(ErrorKind::unavailable, "draw it again", [&] { engine.read(target); }));
}

// Its hooks take away and remake a mesh that the interrupted frame was drawing.
TEST_P(DeviceLoss, DisablesAndRestoresTheApplicationsTypesAroundTheNewDevice) {
  struct Prop {};
  std::vector<std::string> events;
  const auto note = [&](const char* hook) {
    events.push_back(hook + std::to_string(devices_made));
  };
  engine.resources().register_type<Prop>({
      .disable =
          [&](Prop&) {
            note("disable ");
            engine.destroy(square);
          },
      .restore =
          [&](Prop&) {
            note("restore ");
            square = engine.create(rectangle({-0.5F, -0.5F}, {1, 1}).desc());
            scene.set_mesh(node, square, std::array{engine.create(unlit({1, 0, 0, 1}))});
          },
  });
  engine.resources().create(Prop{});
  losses = {"draw_indexed"};
  EXPECT_EQ(render().at(4, 4), red);
  engine.set_backend(Backend::native);
  EXPECT_THAT(events, ElementsAre("disable 1", "restore 2", "disable 2", "restore 2"));
}

TEST_P(DeviceLoss, WhileDisablingIsMadeUpFor) {
  const Image expected = render(picture_size);
  engine.render(scene, view, target);
  losses = {"read"};
  engine.resources().disable();
  EXPECT_THAT(losses, IsEmpty());
  EXPECT_EQ(engine.read(target), expected);
}

TEST_P(DeviceLoss, WithoutEndFailsClearlyAndLeavesAWayOut) {
  losses.assign(100, "acquire");
  EXPECT_TRUE(fails_with(ErrorKind::unavailable, "gave none that lasts", [&] { render(); }));
  EXPECT_TRUE(fails_with(ErrorKind::unavailable, "took it away", [&] { render(); }));
  EXPECT_EQ(devices_made, 6);
  EXPECT_EQ(engine.info().device, "lost");
  engine.set_backend(Backend::native);
  EXPECT_NE(render(), Image({8, 8}, black));
}

TEST_P(DeviceLoss, AChangeOfBackEndKeepsUnreadPicturesOrElseTheOldBackEnd) {
  const Image expected = render(picture_size);
  engine.render(scene, view, target);
  scene.set_visible(node, false);
  engine.set_backend(Backend::native);
  EXPECT_EQ(engine.read(target), expected);

  scene.set_visible(node, true);
  refuses_to_start = true;
  EXPECT_TRUE(fails_with(ErrorKind::unavailable, "no device to give",
                         [&] { engine.set_backend(GetParam()); }));
  EXPECT_EQ(engine.info().backend, Backend::native);
  EXPECT_GT(psnr(render(picture_size), expected), 40);

  refuses_to_start = false;
  engine.set_backend(GetParam());
  EXPECT_EQ(engine.info().backend, GetParam());
  EXPECT_EQ(render(picture_size), expected);
  engine.set_backend(Backend::automatic);
  EXPECT_EQ(engine.info().backend, Backend::native);
}

}  // namespace
}  // namespace daedal::test

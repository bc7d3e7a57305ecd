// The OpenGL back end over time: changing resources, streaming, and several engines and threads.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "render/gpu/opengl/opengl.hpp"
#include "render/gpu/stage.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

// What fills one column of an 8x8 picture.
Shape bar(int column) {
  const float left = static_cast<float>(column) / 4 - 1;
  return rectangle({left, -1}, {left + 0.25F, 1});
}

Image picture_of_bar(int column) {
  Image image({8, 8}, black);
  for (int y = 0; y < 8; ++y) image.at(column, y) = white;
  return image;
}

MeshDesc streamed(const Shape& shape) {
  MeshDesc desc = shape.desc();
  desc.dynamic = true;
  return desc;
}

struct OpenGlLifetime : testing::Test, Stage {
  OpenGlLifetime() : Stage(Backend::opengl) {}

  Mesh add_white(const MeshDesc& desc) {
    const Mesh mesh = engine.create(desc);
    scene.add({.mesh = mesh, .material = engine.create(unlit({1, 1, 1, 1}))});
    return mesh;
  }
};

TEST_F(OpenGlLifetime, FramesInFlightKeepTheirOwnDynamicGeometryAsTheRingWrapsAndGrows) {
  const Mesh mesh = add_white(streamed(bar(0)));
  std::array<Target, 8> targets;
  for (Target& target : targets) target = engine.create(TargetDesc{.size = {8, 8}});

  for (const std::size_t vertex_count : {4, 5000, 5000, 70000}) {
    for (int column = 0; column < 8; ++column) {
      Shape shape = bar(column);
      shape.uvs.clear();
      shape.positions.resize(vertex_count);
      shape.normals.resize(vertex_count, {0, 0, 1});
      engine.update(mesh, streamed(shape));
      engine.render(scene, view, targets[column]);
    }
    for (int column = 0; column < 8; ++column) {
      EXPECT_EQ(engine.read(targets[column]), picture_of_bar(column)) << vertex_count;
    }
  }
}

TEST_F(OpenGlLifetime, ADynamicMeshThatIsLeftAloneOutlastsManyLapsOfTheRing) {
  add_white(streamed(bar(2)));
  Shape unseen = rectangle({0, 0}, {0, 0});
  unseen.uvs.clear();
  unseen.positions.resize(10000);
  const Mesh busy = add_white(streamed(unseen));
  for (int frame = 0; frame < 20; ++frame) {
    engine.update(busy, streamed(unseen));
    ASSERT_EQ(render(), picture_of_bar(2));
  }
}

TEST_F(OpenGlLifetime, AMeshMayChangeBetweenStaticAndDynamic) {
  const Mesh mesh = add_white(bar(0).desc());
  EXPECT_EQ(render(), picture_of_bar(0));
  engine.update(mesh, bar(1).desc());
  EXPECT_EQ(render(), picture_of_bar(1));
  engine.update(mesh, streamed(bar(2)));
  EXPECT_EQ(render(), picture_of_bar(2));
  engine.update(mesh, bar(3).desc());
  EXPECT_EQ(render(), picture_of_bar(3));
}

TEST_F(OpenGlLifetime, UpdatedTexturesAndTargetsShow) {
  const Texture texture = engine.create(Image({1, 1}, red));
  add(rectangle().desc(), {.base_color_texture = texture, .unlit = true});
  const Target target = engine.create(TargetDesc{.size = {4, 4}});
  engine.render(scene, view, target);
  EXPECT_EQ(engine.read(target), Image({4, 4}, red));

  engine.update(texture, Image({5, 3}, green));
  engine.update(target, {.size = {7, 9}});
  engine.render(scene, view, target);
  EXPECT_EQ(engine.read(target), Image({7, 9}, green));
}

TEST_F(OpenGlLifetime, DisablingKeepsAnUnreadFrameAndTheNextIsTheSame) {
  add(sphere().desc(), {.base_color_texture = engine.create(noise({16, 16}))});
  add_white(streamed(bar(0)));
  scene.set_environment({.skybox = engine.create_skybox(noise({24, 4}))});
  const Image before = render({32, 32});
  const Target target = engine.create(TargetDesc{.size = {32, 32}});
  engine.render(scene, view, target);

  engine.resources().disable();
  EXPECT_EQ(engine.read(target), before);
  engine.resources().restore();
  engine.render(scene, view, target);
  EXPECT_EQ(engine.read(target), before);
}

TEST_F(OpenGlLifetime, TwoEnginesTakeTurnsOnOneThread) {
  add_white(bar(1).desc());
  {
    Stage other(Backend::opengl);
    const Mesh mesh = other.engine.create(bar(5).desc());
    other.scene.add({.mesh = mesh, .material = other.engine.create(unlit({1, 1, 1, 1}))});
    EXPECT_EQ(other.render(), picture_of_bar(5));
    EXPECT_EQ(render(), picture_of_bar(1));
    // The two contexts number their buffers alike, so deleting in the wrong one would show.
    other.engine.destroy(mesh);
    EXPECT_EQ(render(), picture_of_bar(1));
  }
  EXPECT_EQ(render(), picture_of_bar(1));
}

TEST_F(OpenGlLifetime, EnginesDrawAtOnceAndMoveBetweenThreads) {
  const auto draw_bars = [](Stage& stage, int column) {
    stage.add(bar(column).desc(), unlit({1, 1, 1, 1}));
    for (int frame = 0; frame < 20; ++frame) ASSERT_EQ(stage.render(), picture_of_bar(column));
  };
  EXPECT_EQ(render(), Image({8, 8}, black));
  std::thread borrower([&] { draw_bars(*this, 3); });
  Stage other(Backend::opengl);
  draw_bars(other, 6);
  borrower.join();
  EXPECT_EQ(render(), picture_of_bar(3));
}

TEST(OpenGlDriver, ASoftwareOneIsNoGpuAndWantsFrontToBack) {
  const std::unique_ptr<Renderer> renderer = make_opengl_renderer(nullptr, false);
  if (!renderer->device_name().starts_with("llvmpipe")) GTEST_SKIP() << "the driver is another";
  EXPECT_EQ(renderer->draw_order(), DrawOrder::front_to_back);
  EXPECT_TRUE(fails_with(ErrorKind::unavailable, "draws on the CPU",
                         [] { make_opengl_renderer(nullptr, true); }));
}

[[noreturn]] void start_opengl_with_variable(const char* name, const char* value) {
  setenv(name, value, 1);
  try {
    const Engine engine({.backend = Backend::opengl});
  } catch (const Error& error) {
    std::fputs(error.what(), stderr);
    std::_Exit(error.kind() == ErrorKind::unavailable ? 1 : 2);
  }
  std::_Exit(0);
}

TEST(OpenGlDriver, AMissingOneIsAnErrorAndNoAbort) {
  // EGL looks for drivers once, so this needs a process that starts afresh.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(start_opengl_with_variable("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null"),
              testing::ExitedWithCode(1), "no EGL driver");
}

}  // namespace
}  // namespace daedal::test

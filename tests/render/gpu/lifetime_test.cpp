// Each GPU back end over time: changing resources, streaming, and several engines and threads.
#include <array>
#include <thread>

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

struct GpuLifetime : testing::TestWithParam<Backend>, Stage {
  GpuLifetime() : Stage(GetParam()) {}

  Mesh add_white(const MeshDesc& desc) {
    const Mesh mesh = engine.create(desc);
    scene.add({.mesh = mesh, .material = engine.create(unlit({1, 1, 1, 1}))});
    return mesh;
  }
};

INSTANTIATE_TEST_SUITE_P(On, GpuLifetime, testing::ValuesIn(gpu_backends()), backend_name);

TEST_P(GpuLifetime, FramesInFlightKeepTheirOwnDynamicGeometryAsTheRingWrapsAndGrows) {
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

TEST_P(GpuLifetime, ADynamicMeshThatIsLeftAloneOutlastsManyLapsOfTheRing) {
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

TEST_P(GpuLifetime, AMeshMayChangeBetweenStaticAndDynamic) {
  const Mesh mesh = add_white(bar(0).desc());
  EXPECT_EQ(render(), picture_of_bar(0));
  engine.update(mesh, bar(1).desc());
  EXPECT_EQ(render(), picture_of_bar(1));
  engine.update(mesh, streamed(bar(2)));
  EXPECT_EQ(render(), picture_of_bar(2));
  engine.update(mesh, bar(3).desc());
  EXPECT_EQ(render(), picture_of_bar(3));
}

TEST_P(GpuLifetime, FramesInFlightKeepWhatIsReplacedOrDestroyedAfterThem) {
  const Mesh mesh = engine.create(bar(0).desc());
  std::array<Target, 8> targets;
  for (int column = 0; column < 8; ++column) {
    const Texture texture = engine.create(Image({1, 1}, white));
    const Material paint =
        engine.create(MaterialDesc{.base_color_texture = texture, .unlit = true});
    const Node node = scene.add({.mesh = mesh, .material = paint});
    engine.update(mesh, bar(column).desc());
    targets[column] = engine.create(TargetDesc{.size = {8, 8}});
    engine.render(scene, view, targets[column]);
    scene.destroy(node);
    engine.destroy(paint);
    engine.destroy(texture);
  }
  for (int column = 0; column < 8; ++column) {
    EXPECT_EQ(engine.read(targets[column]), picture_of_bar(column));
  }
}

TEST_P(GpuLifetime, TexturesLargerThanABlockOfMemoryComeAndGo) {
  const Image large({4096, 2100}, green);
  const Texture texture = engine.create(large, {.filter = Filter::nearest});
  add(rectangle().desc(), {.base_color_texture = texture, .unlit = true});
  for (int more = 0; more < 2; ++more) {
    engine.destroy(engine.create(large, {.filter = Filter::nearest}));
  }
  EXPECT_EQ(render(), Image({8, 8}, green));
}

TEST_P(GpuLifetime, UpdatedTexturesAndTargetsShow) {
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

TEST_P(GpuLifetime, DisablingKeepsAnUnreadFrameAndTheNextIsTheSame) {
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

TEST_P(GpuLifetime, TwoEnginesTakeTurnsOnOneThread) {
  add_white(bar(1).desc());
  {
    Stage other(GetParam());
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

TEST_P(GpuLifetime, EnginesDrawAtOnceAndMoveBetweenThreads) {
  const auto draw_bars = [](Stage& stage, int column) {
    stage.add(bar(column).desc(), unlit({1, 1, 1, 1}));
    for (int frame = 0; frame < 20; ++frame) ASSERT_EQ(stage.render(), picture_of_bar(column));
  };
  EXPECT_EQ(render(), Image({8, 8}, black));
  std::thread borrower([&] { draw_bars(*this, 3); });
  Stage other(GetParam());
  draw_bars(other, 6);
  borrower.join();
  EXPECT_EQ(render(), picture_of_bar(3));
}

}  // namespace
}  // namespace daedal::test

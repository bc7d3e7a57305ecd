// Clips on placed models, against values known on paper.
#include <cmath>
#include <daedal/daedal.hpp>

#include "support/near.hpp"

namespace daedal {
namespace {

using test::fails_with;
using test::near;

// Moves node 0 along x.
Channel slide_channel(Interpolation interpolation, std::vector<float> times,
                      const std::vector<float>& xs) {
  Channel channel{.interpolation = interpolation, .times = std::move(times)};
  for (const float x : xs) channel.values.insert(channel.values.end(), {x, 0, 0});
  return channel;
}

Channel turn_channel(const glm::quat& from, const glm::quat& to) {
  return {.property = AnimatedProperty::rotation,
          .times = {0, 1},
          .values = {from.x, from.y, from.z, from.w, to.x, to.y, to.z, to.w}};
}

class Animation : public testing::Test {
 protected:
  // A model of one node, at rest at x = -1, with one clip for each channel.
  Node place(const std::vector<Channel>& channels) {
    ModelDesc desc{.nodes = {{.name = "it", .transform = {.position = {-1, 0, 0}}}}};
    for (const Channel& channel : channels) {
      desc.clips.push_back({"clip " + std::to_string(desc.clips.size()), {channel}});
    }
    model = engine.create(desc);
    return scene.add(model);
  }

  [[nodiscard]] Transform transform_of(Node placed) const {
    return scene.transform(scene.find(placed, "it"));
  }

  float x_after(Node placed, double seconds) {
    scene.advance(seconds);
    return transform_of(placed).position.x;
  }

  const Channel ramp = slide_channel(Interpolation::linear, {0, 4}, {0, 40});
  const Channel far_off = slide_channel(Interpolation::linear, {0}, {100});
  Engine engine;
  Scene scene{engine};
  Model model;
};

TEST_F(Animation, StepsHoldUntilTheNextKey) {
  const Node placed = place({slide_channel(Interpolation::step, {0.05F, 0.1F, 2}, {5, 6, 7})});
  scene.play(placed, 0, {.loop = false});
  EXPECT_EQ(x_after(placed, 0), 5) << "before the first key";
  EXPECT_EQ(x_after(placed, 0.1), 6);
  EXPECT_EQ(x_after(placed, 1.8), 6);
  EXPECT_EQ(x_after(placed, 9), 7);
}

TEST_F(Animation, ASplineFollowsTheCubicThatItsKeysCameFrom) {
  // x = t³ from t = 1 to 3. The outer tangents play no part.
  const Node placed = place({slide_channel(Interpolation::cubic, {1, 3}, {99, 1, 3, 27, 27, 99})});
  scene.play(placed, "clip 0", {.loop = false});
  EXPECT_FLOAT_EQ(x_after(placed, 0.5), 1);
  EXPECT_FLOAT_EQ(x_after(placed, 1), 3.375F);
  EXPECT_FLOAT_EQ(x_after(placed, 1), 15.625F);
  EXPECT_FLOAT_EQ(x_after(placed, 1), 27);
}

TEST_F(Animation, RotationsTakeTheShorterArcAtAnEvenSpeed) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const glm::vec3 axis(random.between(-1, 1), random.between(-1, 1), 1);
    const glm::quat start = rotation_about({1, 2, 3}, random.between(-3, 3));
    const float angle = trial == 0 ? 0 : random.between(-3.14F, 3.14F);
    // A key's sign and length mean nothing.
    const glm::quat end = rotation_about(axis, angle) * start * (trial % 2 == 0 ? 1.0F : -2.0F);
    const Node placed = place({turn_channel(start, end)});
    const float time = random.between(0, 1);
    scene.play(placed, 0, {.start = time});
    const glm::vec3 probe(1, 0, 0);
    ASSERT_TRUE(near(transform_of(placed).rotation * probe,
                     rotation_about(axis, angle * time) * start * probe, 2e-6F));
  }
}

TEST_F(Animation, LoopsHoldsAndRunsBackwards) {
  const Node placed = place({ramp});
  scene.play(placed, 0, {.speed = 2});
  EXPECT_EQ(x_after(placed, 2.5), 10);
  scene.play(placed, 0, {.speed = -1});
  EXPECT_EQ(x_after(placed, 1), 30);
  scene.play(placed, 0, {.loop = false, .speed = -1, .start = 3});
  EXPECT_EQ(x_after(placed, 1), 20);
  EXPECT_EQ(x_after(placed, 9), 0);
  scene.seek(placed, 1.5);
  EXPECT_EQ(x_after(placed, 0), 15);
}

TEST_F(Animation, StaysExactAfterAYear) {
  const Node placed = place({ramp});
  scene.play(placed, 0);
  scene.advance(365 * 86400.0);
  EXPECT_FLOAT_EQ(x_after(placed, 0.001), 0.01F);
}

TEST_F(Animation, EachPlacementPlaysOnItsOwn) {
  const Node first = place({ramp});
  const Node second = scene.add(model);
  const Node still = scene.add(model);
  scene.play(first, 0);
  scene.play(second, 0, {.start = 2});
  EXPECT_EQ(x_after(first, 1), 10);
  EXPECT_EQ(x_after(second, 0), 30);
  EXPECT_EQ(x_after(still, 0), -1);
}

TEST_F(Animation, BothClipsRunDuringAFade) {
  const Node placed = place({ramp, far_off});
  scene.play(placed, 0, {.start = 1});
  scene.play(placed, 1, {.fade = 2});
  EXPECT_EQ(x_after(placed, 0), 10);
  EXPECT_EQ(x_after(placed, 1), (20 + 100) / 2);
  EXPECT_EQ(x_after(placed, 1), 100);
  scene.stop(placed, 1);
  EXPECT_EQ(x_after(placed, 0.5), 49.5F);
  EXPECT_EQ(x_after(placed, 5), -1);
}

TEST_F(Animation, AWeightKeepsTwoClipsMixed) {
  const Node placed = place({ramp, far_off});
  scene.play(placed, 0);
  scene.play(placed, 1, {.weight = 0.25F});
  EXPECT_EQ(x_after(placed, 0), 25);
  EXPECT_EQ(x_after(placed, 2), 40);
}

TEST_F(Animation, FadesThatInterruptEachOtherNeverJump) {
  const Node placed = place({ramp, far_off, turn_channel({1, 0, 0, 0}, {0, 1, 0, 0})});
  Random random(2);
  for (int change = 0; change < 300; ++change) {
    const float before = x_after(placed, random.between(0, 0.7F));
    const auto clip = static_cast<int>(random.below(4));
    if (clip == 3) {
      scene.stop(placed, 0.5F);
    } else {
      scene.play(placed, clip, {.fade = 0.5F});
    }
    ASSERT_EQ(x_after(placed, 0), before);
    ASSERT_NEAR(x_after(placed, 0.001), before, 0.25F);
  }
}

TEST_F(Animation, WhatAClipLetsGoOfReturnsToRestAndIsThenTheUsers) {
  const Node placed = place({far_off, turn_channel({1, 0, 0, 0}, {0, 1, 0, 0})});
  scene.play(placed, 0);
  scene.play(placed, 1);
  EXPECT_EQ(x_after(placed, 0), -1);
  scene.set_transform(scene.find(placed, "it"), {.position = {7, 0, 0}});
  EXPECT_EQ(x_after(placed, 0.5), 7);
  EXPECT_TRUE(near(transform_of(placed).rotation * glm::vec3(0, 1, 0), {0, 0, 1}));
}

TEST_F(Animation, AWrongRequestIsNamed) {
  const Node placed = place({ramp, far_off});
  const auto refuses = [](std::string_view words, const std::function<void()>& action) {
    return fails_with(ErrorKind::invalid_argument, words, action);
  };
  EXPECT_TRUE(
      refuses(R"(no clip "Run"; it has "clip 0", "clip 1")", [&] { scene.play(placed, "Run"); }));
  EXPECT_TRUE(refuses("no clip 2", [&] { scene.play(placed, 2); }));
  EXPECT_TRUE(refuses("no clip -1", [&] { scene.play(placed, -1); }));
  EXPECT_TRUE(refuses("not a placed model", [&] { scene.play(scene.find(placed, "it"), 0); }));
  EXPECT_TRUE(refuses("fade", [&] { scene.stop(placed, -1); }));
  EXPECT_TRUE(refuses("speed", [&] { scene.play(placed, 0, {.speed = infinity}); }));
  EXPECT_TRUE(refuses("finite", [&] { scene.seek(placed, NAN); }));
  EXPECT_TRUE(refuses("finite", [&] { scene.advance(infinity); }));
}

}  // namespace
}  // namespace daedal

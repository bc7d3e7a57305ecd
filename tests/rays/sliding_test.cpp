// Spheres and capsules that move through a scene.
#include "rays/props.hpp"

namespace daedal::test {
namespace {

class Sliding : public testing::Test, public Stage {
 protected:
  Sliding() : Stage(Backend::native) {}
};

TEST_F(Sliding, ASphereMeetsAFaceAnEdgeAndACornerWhereGeometrySays) {
  const Node node = add(box().desc(), {});
  const auto sweep_from = [&](float x, float y) {
    return scene.sweep({.position = {x, y, 5}, .radius = 0.5F}, {0, 0, -10});
  };
  EXPECT_NEAR(sweep_from(0.2F, 0.1F).value().distance, 3.5, 1e-5);
  const Hit edge = sweep_from(1.3F, 0).value();
  EXPECT_EQ(edge.node, node);
  EXPECT_NEAR(edge.distance, 4 - 0.4, 1e-5);
  EXPECT_LT(glm::distance(edge.point, {1, 0, 1}), 1e-5F);
  EXPECT_LT(glm::distance(edge.normal, {0.6F, 0, 0.8F}), 1e-5F);
  EXPECT_NEAR(sweep_from(1.3F, 1.3F).value().distance, 4 - std::sqrt(0.07), 1e-5);
  EXPECT_FALSE(sweep_from(1.36F, 1.36F));
  EXPECT_FALSE(scene.sweep({.position = {0, 0, 5}}, {0, 0, -3.4F}));
  EXPECT_FALSE(scene.sweep({.position = {0, 0, 5}}, {0, 0, -10}, node));
}

TEST_F(Sliding, ACapsuleMeetsWhatPassesBetweenItsEnds) {
  add(box().desc(), {}, {.scale = {3, 0.01F, 0.01F}});
  const Capsule upright{.position = {0, -2, 4}, .radius = 0.25F, .axis = {0, 4, 0}};
  EXPECT_NEAR(scene.sweep(upright, {0, 0, -8}).value().distance, 4 - 0.26, 1e-5);
}

TEST_F(Sliding, KeepsTheMotionAlongAWallAndStopsInACorner) {
  add(box().desc(), {}, {.scale = glm::vec3(5)});
  const Slide along = scene.slide({}, {8, 0, 2});
  EXPECT_LT(glm::distance(along.position, {4.5F, 0, 2}), 2e-3F);
  EXPECT_EQ(along.normal, glm::vec3(-1, 0, 0));
  const Slide cornered = scene.slide({}, {9, -20, 7});
  EXPECT_LT(glm::distance(cornered.position, {4.5F, -4.5F, 4.5F}), 2e-3F);
  EXPECT_EQ(cornered.normal, glm::vec3(0, 1, 0));
  const Slide free = scene.slide({}, {1, 2, 3});
  EXPECT_EQ(free.position, glm::vec3(1, 2, 3));
  EXPECT_EQ(free.normal, glm::vec3(0.0F));
}

TEST_F(Sliding, DoesNotCatchOnTheSeamsOfASlope) {
  const glm::vec3 up = glm::normalize(glm::vec3(0.3F, 1, 0));
  scene.add({.mesh = make_square(engine, 40), .transform = facing(up, {}, 10)});
  Capsule body{.position = up * 0.3F + glm::vec3(0, 0, -5), .radius = 0.3F, .axis = {0, 1, 0}};
  for (int step = 0; step < 100; ++step) {
    body.position = scene.slide(body, glm::vec3(0, 0, 0.1F) - up * 0.05F).position;
  }
  EXPECT_LT(glm::distance(body.position, up * 0.3F + glm::vec3(0, 0, 5)), 0.01F);
}

TEST_F(Sliding, LeavesWhatItOverlapsByTheShortestWay) {
  add(rectangle().desc(), {}, facing({0, 1, 0}, {}, 5));
  const Slide slide = scene.slide({.position = {1, 0.1F, 2}}, {});
  EXPECT_LT(glm::distance(slide.position, {1, 0.5F, 2}), 1e-3F);
}

TEST_F(Sliding, MeetsAMeshAtAnyScaleWhetherOrNotItHasMoved) {
  for (const float scale : {0.001F, 0.0254F, 1.0F, 40.0F}) {
    Shape ball = sphere(16);
    for (glm::vec3& position : ball.positions) position *= 5 / scale;
    const Node node = add(ball.desc(), {}, {.scale = glm::vec3(scale)});
    for (const float y : {0.0F, -1.0F}) {
      scene.set_transform(node, {.position = {0, y, 0}, .scale = glm::vec3(scale)});
      EXPECT_NEAR(scene.sweep({.position = {0, 6, 0}}, {0, -2, 0}).value().distance, 0.5 - y, 1e-3);
    }
    scene.destroy(node);
  }
}

TEST_F(Sliding, GetsAwayFromABeamThroughItsMiddleAndFromUnderALowCeiling) {
  add(rectangle().desc(), {}, facing({0, 1, 0}, {}, 20));
  for (const Transform& obstacle :
       {Transform{.position = {0, 0.95F, 0}, .scale = {3, 0.025F, 0.025F}},
        Transform{.position = {0, 1.3F, 0}, .scale = {3, 0.025F, 0.025F}},
        Transform{.position = {0, 1.7F, 1}, .scale = {3, 0.025F, 2}}}) {
    const Node node = add(box().desc(), {}, obstacle);
    Capsule body{.position = {0.1F, 0.3F, 0}, .radius = 0.3F, .axis = {0, 1.3F, 0}};
    const float away = scene.slide(body, {}).position.z < -0.1F ? -1 : 1;  // Either side will do.
    for (int step = 0; step < 50; ++step) {
      body.position = scene.slide(body, {0, -0.05F, 0.1F * away}).position;
      ASSERT_GT(body.position.y, 0);
    }
    EXPECT_GT(body.position.z * away, 4) << obstacle.position.y;
    EXPECT_NEAR(body.position.y, 0.3, 0.01);
    scene.destroy(node);
  }
}

TEST_F(Sliding, ATinyBallStaysOnItsSideOfAWallFarFromTheOrigin) {
  const glm::vec3 far(40000, 0, 0);
  const glm::vec3 normal = glm::normalize(glm::vec3(-1, 0.3F, 0));
  add(rectangle().desc(), {}, facing(normal, far, 50));
  Capsule ball{.position = far + normal, .radius = 0.001F};
  for (int step = 0; step < 30; ++step) ball.position = scene.slide(ball, {0.5F, 0, 0.1F}).position;
  EXPECT_GT(glm::dot(ball.position - far, normal), 0);
}

TEST_F(Sliding, NeverLeavesAClosedRoomAtAnySpeed) {
  Random random(11);
  add(sphere(8).desc(), {}, {.scale = {4, 3, 5}});
  for (int i = 0; i < 8; ++i) {
    add(box().desc(), {},
        {glm::normalize(random_point(random, 1)) * 3.0F,
         rotation_about(random_point(random, 1), 1),
         {0.7F, 0.01F, 1.2F}});
  }
  for (const Capsule start :
       {Capsule{.radius = 0.001F}, Capsule{.radius = 0.4F, .axis = {0, 0.8F, 0}}}) {
    Capsule body = start;
    for (int step = 0; step < 150; ++step) {
      const glm::vec3 motion = random_point(random, power(10, random.between(-2, 9)));
      body.position = scene.slide(body, motion).position;
      ASSERT_LT(glm::length(body.position / glm::vec3(4, 3, 5)), 1) << step;
      const Ray probe{body.position, random_point(random, 1), body.radius * 0.99F};
      ASSERT_FALSE(scene.blocks(probe)) << step;
    }
  }
}

}  // namespace
}  // namespace daedal::test

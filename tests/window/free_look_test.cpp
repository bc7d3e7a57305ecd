// The first-person camera controller.
#include <gtest/gtest.h>

#include <daedal/input.hpp>
#include <glm/geometric.hpp>
#include <initializer_list>

namespace daedal {
namespace {

constexpr float tolerance = 1.0e-4F;

Input holding(std::initializer_list<Key> keys) {
  Input input;
  for (const Key key : keys) input.held.set(key);
  return input;
}

glm::vec3 after_a_second(FreeLook look, std::initializer_list<Key> keys, int steps = 1) {
  for (int step = 0; step < steps; ++step) look.update(holding(keys), 1.0 / steps);
  return look.position;
}

TEST(FreeLook, MovesAlongItsViewAtItsSpeedInAnyNumberOfSteps) {
  const FreeLook east{.heading = pi / 2};
  EXPECT_LT(glm::distance(after_a_second(east, {Key::w}), {1.5F, 0, 0}), tolerance);
  EXPECT_LT(glm::distance(after_a_second(east, {Key::w}, 240), {1.5F, 0, 0}), tolerance);
  EXPECT_LT(glm::distance(after_a_second(east, {Key::d}), {0, 0, 1.5F}), tolerance);
  EXPECT_LT(glm::distance(after_a_second({.pitch = pi / 2}, {Key::s}), {0, -1.5F, 0}), tolerance);
  EXPECT_LT(glm::distance(after_a_second({.pitch = 1}, {Key::e}), {0, 1.5F, 0}), tolerance);
}

TEST(FreeLook, OppositeKeysCancel) {
  EXPECT_EQ(after_a_second({}, {Key::w, Key::s, Key::a, Key::d, Key::q, Key::e}), glm::vec3(0));
}

TEST(FreeLook, ShiftHurriesButDiagonalsDoNot) {
  EXPECT_NEAR(glm::length(after_a_second({}, {Key::w, Key::a, Key::e})), 1.5F, tolerance);
  EXPECT_NEAR(glm::length(after_a_second({}, {Key::w, Key::shift})), 4.5F, tolerance);
}

TEST(FreeLook, TheMouseTurnsByDistanceAndTheArrowsByTime) {
  FreeLook look{.sensitivity = 0.01F};
  look.update({.mouse_motion = {30, 20}}, 5.0);
  EXPECT_NEAR(look.heading, 0.3F, tolerance);
  EXPECT_NEAR(look.pitch, -0.2F, tolerance);
  look.update(holding({Key::left, Key::up}), 0.5);
  EXPECT_NEAR(look.heading, 0.3F - pi / 4, tolerance);
  EXPECT_NEAR(look.pitch, -0.2F + pi / 4, tolerance);
}

TEST(FreeLook, NeverRollsOrTipsOver) {
  FreeLook look;
  look.update({.mouse_motion = {12345, -9999}}, 0.0);
  EXPECT_EQ(look.pitch, pi / 2);
  look.update({.mouse_motion = {777, 300}}, 0.0);
  EXPECT_NEAR((look.camera().rotation * glm::vec3(1, 0, 0)).y, 0, tolerance);
  EXPECT_GT((look.camera().rotation * glm::vec3(0, 1, 0)).y, 0);
}

}  // namespace
}  // namespace daedal

// The camera that tours, flies and walks.
#include "terrain/lands.hpp"

namespace daedal::terrain {
namespace {

Input holding(Key key) {
  Input input;
  input.held.set(key);
  return input;
}

TEST(Explorers, TheTourClearsTheGroundHoweverTimeIsCutUp) {
  const Size size{90, 60};
  const Heightmap land({.heights = rough_heights(size, 8), .size = size, .spacing = {9, 9}});
  Explorer stepping(land);
  for (int step = 0; step < 800; ++step) {
    const glm::vec3 before = stepping.camera().position;
    stepping.update({}, 0.25);
    const glm::vec3 eye = stepping.camera().position;
    ASSERT_GT(eye.y, land.height_at(eye.x, eye.z) + 2) << step;
    ASSERT_LT(glm::distance(eye, before), 4) << step;
  }
  Explorer jumping(land);
  jumping.update({}, 200);
  EXPECT_EQ(jumping.camera().position, stepping.camera().position);
}

TEST(Explorers, AWalkerKeepsItsPaceOnTheGroundAndStopsAtTheEdge) {
  const Heightmap land =
      land_from({21, 21}, {1, 1}, [](float column, float) { return column / 2; });
  Explorer explorer(land);
  explorer.set_travel(Travel::walk);
  explorer.move_to(Camera::looking_at({2, 50, 10}, {3, 45, 10}));
  explorer.update(holding(Key::w), 2);
  EXPECT_LT(glm::distance(explorer.camera().position, {8, 4 + 1.7F, 10}), 1e-3);
  explorer.update(holding(Key::w), 60);
  EXPECT_LT(glm::distance(explorer.camera().position, {20, 10 + 1.7F, 10}), 1e-3);
}

TEST(Explorers, AWalkerFromTheTourLooksLevelAndDownhill) {
  Explorer explorer(land_from({41, 41}, {5, 5}, [](float column, float) { return 2 * column; }));
  explorer.set_travel(Travel::walk);
  EXPECT_LT(glm::distance(explorer.camera().rotation * glm::vec3(0, 0, -1), {-1, 0, 0}), 1e-3);
}

TEST(Explorers, AFlyerSinksNoLowerThanTheWater) {
  Explorer explorer(land_from({9, 9}, {50, 50}, [](float, float) { return 0.0F; }), 30);
  explorer.move_to({.position = {100, 200, 100}});
  EXPECT_EQ(explorer.travel(), Travel::fly);
  explorer.update(holding(Key::q), 20);
  EXPECT_EQ(explorer.camera().position, glm::vec3(100, 31.7F, 100));
}

}  // namespace
}  // namespace daedal::terrain

// Heights, normals, rays, voids and generated land.
#include <algorithm>
#include <cmath>

#include "terrain/lands.hpp"

namespace daedal::terrain {
namespace {

using test::fails_with;

TEST(Heightmaps, AnEvenSlopeHasItsHeightAndNormalEverywhere) {
  const Heightmap land =
      land_from({7, 4}, {2, 5}, [](float c, float r) { return 1.5F * c - 5 * r; });
  EXPECT_EQ(land.bounds().min, glm::vec3(0, -15, 0));
  EXPECT_EQ(land.bounds().max, glm::vec3(12, 9, 15));
  Random random(1);
  for (int probe = 0; probe < 100; ++probe) {
    const float x = random.between(0, 12);
    const float z = random.between(0, 15);
    EXPECT_NEAR(land.height_at(x, z), 0.75F * x - z, 1e-5);
    EXPECT_LT(glm::distance(land.normal_at(x, z), glm::normalize(glm::vec3(-0.75F, 1, 1))), 1e-6);
  }
  EXPECT_EQ(land.height_at(100, -infinity), 9);
  EXPECT_EQ(land.height_at(std::nanf(""), 15), -15);
}

TEST(Heightmaps, ARayStopsWhereItFirstCrossesTheGround) {
  const Size size{150, 71};
  const Heightmap land({.heights = rough_heights(size, 2), .size = size, .spacing = {1, 2}});
  const auto clearance = [&](const glm::vec3& at) { return at.y - land.height_at(at.x, at.z); };
  Random random(3);
  int hits = 0;
  for (int number = 0; number < 150; ++number) {
    const auto somewhere = [&random] {
      const float x = random.between(0, 149);
      const float y = random.between(-30, 50);
      return glm::vec3(x, y, random.between(0, 140));
    };
    const glm::vec3 from = somewhere();
    const glm::vec3 way = somewhere() - from;
    const std::optional<GroundHit> hit = land.cast({from, way, glm::length(way)});
    const float free = hit ? hit->distance : glm::length(way);
    for (int step = 0; step < 200; ++step) {
      const glm::vec3 point = from + glm::normalize(way) * (free * float(step) / 200);
      ASSERT_EQ(clearance(point) > 0, clearance(from) > 0) << "ray " << number;
    }
    if (!hit) continue;
    ++hits;
    EXPECT_NEAR(clearance(hit->point), 0, 1e-3);
  }
  EXPECT_THAT(hits, testing::AllOf(testing::Gt(50), testing::Lt(140)));
}

TEST(Heightmaps, NoRaySlipsThroughAVertexOrAnEdge) {
  const Size size{66, 35};
  const Heightmap land({.heights = rough_heights(size, 4), .size = size});
  for (int step = 0; step <= 130; ++step) {
    const glm::vec3 above(float(step) / 2, 100, float(step % 69) / 2);
    const std::optional<GroundHit> hit = land.cast({above, {0, -3, 0}});
    ASSERT_TRUE(hit) << step;
    EXPECT_NEAR(hit->distance, 100 - land.height_at(above.x, above.z), 1e-4);
  }
  EXPECT_FALSE(land.cast({{65.5F, 100, 3}, {0, -1, 0}}));
  EXPECT_FALSE(land.cast({{5, 100, 3}, {0, -1, 0}, 50}));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "direction", [&] {
    static_cast<void>(land.cast({.direction = {0, 0, 0}}));
  }));
}

TEST(Heightmaps, AVoidInAHillsideIsFilledWithTheHillside) {
  const Heightmap land = land_from({90, 70}, {1, 1}, [](float column, float row) {
    return glm::distance(glm::vec2(column, row), {45, 33}) < 24 ? std::nanf("") : 2 * column + row;
  });
  for (int index = 0; index < 90 * 70; ++index) {
    const int expected = 2 * (index % 90) + index / 90;
    ASSERT_NEAR(land.heights()[index], expected, 1.0) << index;
  }
}

TEST(Heightmaps, WhatCannotBeLandIsRefused) {
  const auto refuses = [](std::string_view words, std::vector<float> heights, Size size,
                          float spacing = 1, ErrorKind kind = ErrorKind::invalid_argument) {
    return fails_with(kind, words, [&] { const Heightmap land({heights, size, {1, spacing}}); });
  };
  EXPECT_TRUE(refuses("not 1x4", {1, 2, 3, 4}, {1, 4}));
  EXPECT_TRUE(refuses("16385 samples", {}, {16386, 2}, 1, ErrorKind::limit));
  EXPECT_TRUE(refuses("cannot have 3 heights", {1, 2, 3}, {2, 2}));
  EXPECT_TRUE(refuses("spacing", {1, 2, 3, 4}, {2, 2}, 0));
  EXPECT_TRUE(refuses("column 0 of row 1 is inf", {1, 2, infinity, 4}, {2, 2}));
  EXPECT_TRUE(refuses("every sample is void", std::vector(4, std::nanf("")), {2, 2}));
}

TEST(Heightmaps, GeneratedLandFollowsItsSeedAndFillsItsRange) {
  const LandDesc desc{.size = {60, 41}, .spacing = 5, .height_range = Range{-20, 70}, .seed = 7};
  const Heightmap land = Heightmap::generate(desc);
  EXPECT_EQ(land.bounds().min, glm::vec3(0, -20, 0));
  EXPECT_EQ(land.bounds().max, glm::vec3(295, 70, 200));
  EXPECT_TRUE(std::ranges::equal(land.heights(), Heightmap::generate(desc).heights()));
  LandDesc other = desc;
  other.seed = 8;
  EXPECT_FALSE(std::ranges::equal(land.heights(), Heightmap::generate(other).heights()));
  EXPECT_EQ(Heightmap::generate({.size = {2, 2}}).size(), (Size{2, 2}));
}

}  // namespace
}  // namespace daedal::terrain

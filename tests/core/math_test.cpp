// The repeatable maths, against the C library and against values known on paper.
#include <algorithm>
#include <array>
#include <cmath>
#include <daedal/math.hpp>
#include <numeric>

#include "core/exact_math.hpp"
#include "core/srgb.hpp"
#include "support/near.hpp"

namespace daedal {
namespace {

using test::near;

TEST(ExactMath, AgreesWithTheCLibrary) {
  Random random(1);
  for (int i = 0; i < 20'000; ++i) {
    const double x = random.between(-50, 50);
    const double y = random.between(-50, 50);
    ASSERT_NEAR(exact::sine(x), std::sin(x), 1e-13);
    ASSERT_NEAR(exact::cosine(x), std::cos(x), 1e-13);
    ASSERT_NEAR(exact::arc_tangent(y, x), std::atan2(y, x), 1e-13);
    ASSERT_NEAR(exact::power(std::fabs(x), y / 10) / std::pow(std::fabs(x), y / 10), 1, 1e-13);
  }
}

TEST(ExactMath, CopesWithExtremes) {
  EXPECT_EQ(sine(0), 0);
  EXPECT_EQ(cosine(0), 1);
  EXPECT_LE(std::fabs(sine(1e30F)), 1);
  EXPECT_TRUE(std::isnan(sine(infinity)));
  EXPECT_EQ(arc_tangent(0, 0), 0);
  EXPECT_EQ(arc_tangent(0, -1), pi);
  EXPECT_EQ(power(0, 2), 0);
  EXPECT_EQ(power(2, 10), 1024);
  EXPECT_EQ(power(2, -1e30F), 0);
}

TEST(Rotations, FollowTheConventions) {
  const glm::vec3 ahead(0, 0, -1);
  EXPECT_TRUE(near(rotation_about({0, 0, 5}, pi / 2) * glm::vec3(1, 0, 0), {0, 1, 0}));
  EXPECT_TRUE(near(heading_and_pitch(pi / 2, 0) * ahead, {1, 0, 0}));
  EXPECT_TRUE(near(heading_and_pitch(pi, pi / 6) * ahead, {0, 0.5F, std::sqrt(0.75F)}));
}

TEST(Srgb, EveryByteComesBackFromItsLinearValue) {
  for (int byte = 0; byte < 256; ++byte) {
    EXPECT_EQ(linear_to_srgb_byte(srgb_byte_table()[byte]), byte);
  }
  EXPECT_TRUE(near(from_srgb({0, 0.5F, 1}), {0, 0.214041F, 1}));
}

TEST(Random, GivesSplitMix64sPublishedSequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(Random, ShufflesFairly) {
  Random random(5);
  std::array<std::array<int, 4>, 4> landings{};
  for (int round = 0; round < 8000; ++round) {
    std::array items{0, 1, 2, 3};
    random.shuffle(std::span<int>(items));
    for (int place = 0; place < 4; ++place) ++landings[items[place]][place];
  }
  for (const auto& item : landings) {
    for (const int count : item) EXPECT_NEAR(count, 2000, 160);
  }
}

TEST(Bounds, IgnoreWhatIsEmptyOrNotFinite) {
  Bounds bounds;
  bounds.include(Bounds{});
  bounds.include(glm::vec3(std::nanf(""), 0, 0));
  EXPECT_TRUE(bounds.empty());
  bounds.include(glm::vec3(1, 2, 3));
  bounds.include(glm::vec3(-1, 5, infinity));
  EXPECT_FALSE(bounds.empty());
  EXPECT_TRUE(near(bounds.min, bounds.max));
}

}  // namespace
}  // namespace daedal

// Transforms between two ticks.
#include <daedal/scene.hpp>

#include "support/near.hpp"

namespace daedal {
namespace {

TEST(Interpolate, MovesEvenlyAndTurnsTheShorterWay) {
  const Transform from{.position = {0, 4, 0}, .rotation = heading_and_pitch(radians(340), 0)};
  const Transform to{{8, 0, 0}, heading_and_pitch(radians(60), 0), {5, 1, 1}};
  const Transform quarter = interpolate(from, to, 0.25F);
  EXPECT_EQ(quarter.position, glm::vec3(2, 3, 0));
  EXPECT_EQ(quarter.scale, glm::vec3(2, 1, 1));
  EXPECT_TRUE(test::near(quarter.rotation * glm::vec3(0, 0, -1), {0, 0, -1}));
}

TEST(Interpolate, KeepsStillWhatStandsStill) {
  const Transform far{.position = {12345.678F, 0.1F, -9876.543F}};
  for (const float share : {0.0F, 0.1F, 0.37F, 1.0F}) {
    EXPECT_EQ(interpolate(far, far, share).position, far.position);
  }
}

TEST(Interpolate, RefusesAShareOutOfRange) {
  EXPECT_TRUE(
      test::fails_with(ErrorKind::invalid_argument, "1.5", [] { interpolate({}, {}, 1.5F); }));
}

}  // namespace
}  // namespace daedal

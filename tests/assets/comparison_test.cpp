// Comparing images, against differences known on paper.
#include <cmath>
#include <daedal/comparison.hpp>

#include "support/support.hpp"

namespace daedal::test {
namespace {

TEST(Compare, CountsPixelsBeyondTheToleranceAndTakesTheRootMeanSquare) {
  const Image reference({2, 2}, {100, 100, 100});
  Image picture = reference;
  EXPECT_EQ(compare(picture, reference).difference, 0);
  EXPECT_EQ(compare(picture, reference).changed_pixels, 0);

  picture.at(0, 0).r = 103;
  picture.at(1, 1).b = 96;
  EXPECT_NEAR(compare(picture, reference).difference, std::sqrt((9 + 16) / 12.0) / 255, 1e-12);
  EXPECT_EQ(compare(picture, reference, 2).changed_pixels, 2);
  EXPECT_EQ(compare(picture, reference, 3).changed_pixels, 1);
  EXPECT_EQ(compare(picture, reference, 4).changed_pixels, 0);
}

TEST(Compare, SeesAlphaButNotTheColourOfWhatIsClear) {
  const Image clear({1, 1}, {0, 0, 0, 0});
  EXPECT_EQ(compare(Image({1, 1}, {255, 9, 9, 0}), clear).changed_pixels, 0);
  EXPECT_EQ(compare(Image({1, 1}, {0, 0, 0, 255}), clear).difference, 1);
}

TEST(Compare, MarksInRedJustWhatItCounts) {
  const Image reference({3, 1}, {0, 0, 0});
  Image picture = reference;
  picture.at(1, 0).g = 1;
  picture.at(2, 0).g = 200;
  const Image marked = difference_image(picture, reference, 1);
  EXPECT_EQ(marked.at(0, 0), (Pixel{170, 170, 170}));
  EXPECT_EQ(marked.at(1, 0), marked.at(0, 0));
  EXPECT_EQ(marked.at(2, 0), (Pixel{255, 0, 0}));
}

TEST(Compare, RefusesOtherSizesAndTolerances) {
  const Image wide({2, 1});
  const Image high({1, 2});
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "1x2", [&] { compare(wide, high); }));
  EXPECT_TRUE(
      fails_with(ErrorKind::invalid_argument, "1x2", [&] { difference_image(wide, high); }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "256", [&] { compare(wide, wide, 256); }));
}

}  // namespace
}  // namespace daedal::test

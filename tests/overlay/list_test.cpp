// What an overlay refuses, and that its caches change nothing.
#include <cmath>
#include <string>
#include <utility>

#include "overlay/page.hpp"

namespace daedal::test {
namespace {

struct OverlayContent : testing::Test, Page {
  template <typename Item>
  testing::AssertionResult refuses(const Item& item, std::string_view words,
                                   ErrorKind kind = ErrorKind::invalid_argument) {
    return fails_with(kind, words, [&] { overlay.add(item); });
  }
};

TEST_F(OverlayContent, ThatMakesNoSenseIsRefusedByName) {
  const float nan = std::nanf("");
  EXPECT_TRUE(refuses(Text{.position = {nan, 0}}, "a text's position"));
  EXPECT_TRUE(refuses(Text{.size = 0}, "a text's size"));
  EXPECT_TRUE(refuses(Text{.size = infinity}, "a text's size"));
  EXPECT_TRUE(refuses(Text{.color = {1, 1, 1, nan}}, "a text's colour"));
  EXPECT_TRUE(refuses(Text{.width = nan}, "a text's width"));
  EXPECT_TRUE(refuses(Text{.line_height = -1}, "a text's line height"));
  EXPECT_TRUE(refuses(Rectangle{.size = {infinity, 1}}, "a rectangle's position and size"));
  EXPECT_TRUE(refuses(Rectangle{.corner_radius = nan}, "a rectangle's corner radius"));
  EXPECT_TRUE(refuses(Sprite{}, "texture", ErrorKind::invalid_handle));
  EXPECT_TRUE(refuses(Sprite{.texture = engine.create_skybox(noise({24, 4}))}, "skybox"));
  EXPECT_TRUE(refuses(Sprite{.texture = engine.create(noise({1, 1})), .uv_max = {2, 1}}, "0 to 1"));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "scale", [&] { overlay.set_scale(0); }));
  EXPECT_EQ(render(), Image({8, 8}));
}

TEST_F(OverlayContent, PastALimitIsRefusedAndLeavesTheListAsItWas) {
  EXPECT_TRUE(refuses(Text{.text = std::string(65537, 'x')}, "65536", ErrorKind::limit));
  EXPECT_TRUE(refuses(Text{.size = 2049}, "2048", ErrorKind::limit));
  for (int count = 1; count < 1 << 20; ++count) {
    overlay.add(Rectangle{.position = {0, 99}, .size = {1, 1}});
  }
  EXPECT_TRUE(refuses(Text{.text = "HH", .size = 8}, "1048576", ErrorKind::limit));
  EXPECT_EQ(render(), Image({8, 8}));
  overlay.add({.text = "H", .size = 8});
  EXPECT_NE(render(), Image({8, 8}));
}

TEST_F(OverlayContent, MayBeFarAwayOrHuge) {
  overlay.add({.text = "x\nx", .position = {-3e38F, 3e38F}, .line_height = 3e38F});
  overlay.add({.text = "x", .width = 3e38F, .alignment = TextAlignment::end});
  overlay.add({.text = "x", .size = 1e-30F});
  overlay.add(Rectangle{.position = {6, 6}, .size = {-4, 4}});
  EXPECT_EQ(render(), Image({8, 8}));
  overlay.add(Rectangle{.position = {-1e30F, -1e30F}, .size = {3e38F, 3e38F}});
  EXPECT_EQ(render(), Image({8, 8}, {255, 255, 255}));
}

TEST_F(OverlayContent, MustBeOfTheEngineThatDrawsAndStillThere) {
  const Texture texture = engine.create(noise({1, 1}));
  overlay.add(Sprite{.texture = texture, .size = {1, 1}});
  Stage other(Backend::native);
  other.view.overlay = &overlay;
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "another engine", [&] { other.render(); }));
  engine.destroy(texture);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "texture", [&] { render(); }));
  const Overlay moved = std::move(overlay);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "moved", [&] { render(); }));
}

TEST_F(OverlayContent, LooksTheSameWhenItsCachesHaveOverflowed) {
  const Text text{.text = "Same as ever", .size = 12};
  overlay.add(text);
  const Image expected = render({80, 16});
  for (int number = 0; number < 4200; ++number) {
    overlay.add({.text = "ever", .position = {0, 99}, .size = 4 + float(number) / 64});
  }
  EXPECT_EQ(render({80, 16}), expected);
  overlay.clear();
  overlay.add(text);
  EXPECT_EQ(render({80, 16}), expected);
}

}  // namespace
}  // namespace daedal::test

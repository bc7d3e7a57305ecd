// Overlays whose pixels are known on paper, on every back end.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "overlay/page.hpp"
#include "support/colors.hpp"

namespace daedal::test {
namespace {

using testing::Each;
using testing::ElementsAre;

// Drivers round to sRGB in their own ways.
MATCHER_P(IsAbout, wanted, testing::PrintToString(wanted)) {
  return std::abs(arg.r - wanted.r) <= 1 && std::abs(arg.g - wanted.g) <= 1 &&
         std::abs(arg.b - wanted.b) <= 1 && std::abs(arg.a - wanted.a) <= 1;
}

struct OverlayOn : testing::TestWithParam<Backend>, Page {
  OverlayOn() : Page(GetParam()) {}

  Texture strip(const std::vector<Pixel>& texels, Filter filter) {
    Image image({static_cast<int>(texels.size()), 1});
    std::ranges::copy(texels, image.pixels().begin());
    return engine.create(image, {.filter = filter});
  }

  std::vector<Pixel> row(int width) {
    const Image image = render({width, 1});
    return {image.pixels().begin(), image.pixels().end()};
  }
};

std::vector<Backend> every_backend() {
  std::vector<Backend> backends = with_hybrid(all_backends());
  if (is_built(Backend::trace)) backends.push_back(Backend::trace);
  return backends;
}

INSTANTIATE_TEST_SUITE_P(Each, OverlayOn, testing::ValuesIn(every_backend()), backend_name);

TEST_P(OverlayOn, DrawsRectanglesAndGlyphsOnWholePixelsInOrder) {
  overlay.add(Rectangle{.position = {-3, 0.6F}, .size = {6.8F, 2}});
  overlay.add(Rectangle{.position = {1, 2}, .size = {1, 9}, .color = {0, 0, 0, 1}});
  overlay.add(Rectangle{.position = {5, 0}, .size = {0.1F, 1}});
  EXPECT_THAT(sketch_of(render({6, 4})), ElementsAre(".....#", "####..", "#.##..", "......"));

  overlay.clear();
  use_block_font();
  overlay.set_scale(2);
  overlay.add({.text = "ab", .position = {0.5F, 0.5F}, .size = 2.5F, .line_height = 1});
  const char* blocks = ".####.####.";
  EXPECT_THAT(sketch_of(render({11, 6})),
              ElementsAre("...........", blocks, blocks, blocks, blocks, "..........."));
}

// Half of white's light is the byte 188.
TEST_P(OverlayOn, BlendsInLinearLight) {
  view.background = {1, 0, 0};
  overlay.add(Rectangle{.size = {99, 99}, .color = {0, 1, 0, 0.5F}});
  for (const int width : {1, 64}) {
    EXPECT_THAT(render({width, 32}).at(0, 9), IsAbout(Pixel{188, 188, 0}));
  }
  overlay.clear();
  view.background = glm::vec3(0);
  use_block_font();
  overlay.add({.text = "a", .size = 1.875F});  // A pixel and a half wide, on the baseline 2.
  EXPECT_THAT(render({2, 2}).at(1, 1), IsAbout(Pixel{188, 188, 188}));
  // Black letters cover three quarters of such a pixel.
  overlay.add(Rectangle{.size = {2, 2}});
  overlay.add({.text = "a", .size = 1.875F, .color = {0, 0, 0, 1}});
  EXPECT_THAT(render({2, 2}).at(1, 1), IsAbout(Pixel{137, 137, 137}));
}

TEST_P(OverlayOn, RoundsCornersUpToACircle) {
  view.transparent = true;
  overlay.add(Rectangle{.size = {40, 40}, .corner_radius = infinity});
  const Image disc = render({40, 40});
  float area = 0;
  for (const Pixel& pixel : disc.pixels()) area += float(pixel.a) / 255;
  EXPECT_NEAR(area, pi * 20 * 20, 2);
  EXPECT_EQ(disc.at(5, 4).a, 0);
  EXPECT_EQ(disc.at(6, 6), white);
}

TEST_P(OverlayOn, KeepsAlphaStraightOnATransparentPicture) {
  view.transparent = true;
  add(rectangle({-2, -1}, {2, 1}).desc(),
      {.base_color = {1, 0, 0, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  const std::vector<Pixel> before = row(4);
  overlay.add(Rectangle{.size = {2, 1}, .color = {0, 1, 0, 0.5F}});
  // A third red and two thirds green, which together cover three quarters.
  EXPECT_THAT(row(4), ElementsAre(IsAbout(Pixel{0, 255, 0, 128}), IsAbout(Pixel{156, 213, 0, 191}),
                                  before[2], before[3]));
}

TEST_P(OverlayOn, StretchesTintsCutsAndFlipsTextures) {
  const auto show = [&](const Sprite& sprite) {
    overlay.clear();
    overlay.add(sprite);
    return row(static_cast<int>(sprite.size.x));
  };
  const Texture sharp = strip({red, white}, Filter::nearest);
  for (const float height : {1.0F, 9.0F}) {
    EXPECT_THAT(show({.texture = sharp, .size = {4, height}}), ElementsAre(red, red, white, white));
  }
  EXPECT_THAT(show({.texture = sharp,
                    .size = {2, 1},
                    .tint = {0, 1, 0, 1},
                    .uv_min = {1, 0},
                    .uv_max = {0, 1}}),
              ElementsAre(green, black));

  // A quarter and three quarters of white, and nothing from the far edge or the next sprite.
  const Texture smooth = strip({black, white, red}, Filter::bilinear);
  EXPECT_THAT(
      show({.texture = smooth, .size = {4, 1}, .uv_max = {2.0F / 3, 1}}),
      ElementsAre(black, IsAbout(Pixel{137, 137, 137}), IsAbout(Pixel{225, 225, 225}), white));
  const Texture fading = strip({green, {255, 0, 0, 0}}, Filter::bilinear);
  EXPECT_THAT(show({.texture = fading, .size = {1, 1}}), ElementsAre(IsAbout(Pixel{0, 188, 0})));
  const Texture shrunk = strip({white, black, black, black}, Filter::trilinear);
  EXPECT_THAT(show({.texture = shrunk, .size = {1, 1}}),
              ElementsAre(IsAbout(Pixel{137, 137, 137})));
}

TEST_P(OverlayOn, ComesLastAndStaysOutOfMirrorsAndGroundTruth) {
  view = {.camera = {.position = {0, 0, 4}}, .background = {0.1F, 0.2F, 0.3F}, .samples = 4};
  view.tone_mapping = ToneMapping::aces;
  view.bloom = {.strength = 1, .threshold = 0};
  view.fog.density = 0.05F;
  add(rectangle().desc(), {.metallic = 1, .roughness = 0});
  const Target target = engine.create(TargetDesc{.size = {32, 32}, .depth = true, .ids = true});
  engine.render(scene, view, target);
  Image expected = engine.read(target);
  const GroundTruth truth = engine.read_ground_truth(target);

  view.overlay = &overlay;
  overlay.add(Rectangle{.position = {0, 14}, .size = {32, 1}});
  engine.render(scene, view, target);
  std::fill_n(&expected.at(0, 14), 32, white);
  EXPECT_EQ(engine.read(target), expected);
  EXPECT_EQ(engine.read_ground_truth(target).depth, truth.depth);
  EXPECT_EQ(engine.read_ground_truth(target).ids, truth.ids);
}

TEST_P(OverlayOn, ShowsInATargetsTextureAndMayShowThatTexture) {
  const Target target = engine.create(TargetDesc{.size = {3, 1}});
  overlay.add(Sprite{.texture = engine.create(target), .position = {1, 0}, .size = {3, 1}});
  overlay.add(Rectangle{.size = {1, 1}});
  for (const char* expected : {"#..", "##.", "###"}) {
    engine.render(scene, view, target);
    EXPECT_THAT(sketch_of(engine.read(target)), ElementsAre(expected));
    engine.set_backend(Backend::native);
    engine.set_backend(GetParam());
  }
}

TEST_P(OverlayOn, GivesEachViewOfABatchItsOwn) {
  Overlay second(engine);
  overlay.add(Rectangle{.size = {1, 1}});
  second.add(Rectangle{.position = {1, 0}, .size = {9, 9}});
  std::vector<BatchView> views(4, {&scene, view});
  views[1].view.overlay = nullptr;
  views[2].view.overlay = &second;
  Image all({2, 4});
  engine.render(views, {.size = {2, 1}, .colors = all.pixels()});
  EXPECT_THAT(sketch_of(all), ElementsAre("#.", "..", ".#", "#."));

  std::array<float, 8> depths{1};
  engine.render(views, {.size = {2, 1}, .depth = depths});
  EXPECT_THAT(depths, Each(0));
}

}  // namespace
}  // namespace daedal::test

// Textures that show targets, on every back end.
#include <algorithm>
#include <daedal/comparison.hpp>

#include "render/light/on_paper.hpp"
#include "support/colors.hpp"

namespace daedal::test {
namespace {

// The stage's scene is empty at first. Another scene is drawn into the target.
struct TargetTexture : OnPaper {
  void show(Texture texture, const Shape& shape = rectangle()) {
    if (screen) scene.destroy(screen);
    screen = add(shape.desc(), {.base_color_texture = texture, .unlit = true});
  }

  void draw_color(const glm::vec3& color) { engine.render(source, {.background = color}, target); }

  // Random colours, and in a transparent view random alpha too.
  void draw_noise(Size size, bool transparent = false) {
    const float aspect = float(size.width) / float(size.height);
    const Material paint = engine.create(
        MaterialDesc{.base_color_texture = engine.create(noise(size), {.filter = Filter::nearest}),
                     .unlit = true,
                     .alpha_mode = AlphaMode::blend});
    const Node node = source.add(
        {.mesh = engine.create(rectangle({-aspect, -1}, {aspect, 1}).desc()), .material = paint});
    engine.update(target, {.size = size});
    engine.render(source, {.camera = view.camera, .transparent = transparent}, target);
    source.destroy(node);
  }

  // An ordinary texture of the same picture is the reference: the CPU makes its mip levels.
  void expect_as_from_image(Texture texture, const TextureDesc& desc, Size size) {
    const Shape beyond_edges = rectangle({-1, -1}, {1, 1}, {-0.503F, -0.507F}, {1.497F, 1.493F});
    show(texture, beyond_edges);
    const Image shown = render(size);
    show(engine.create(engine.read(target), desc), beyond_edges);
    const Image expected = render(size);
    if (GetParam() == Backend::native) {
      EXPECT_EQ(shown, expected);
    }
    EXPECT_GE(psnr(shown, expected), 47) << size.width << " pixels a side";
  }

  Scene source{engine};
  Target target = engine.create(TargetDesc{.size = {8, 8}});
  Node screen;
};

INSTANTIATE_TEST_SUITE_P(On, TargetTexture, testing::ValuesIn(with_hybrid(all_backends())),
                         backend_name);

TEST_P(TargetTexture, IsBlackAtFirstAndThenTheLatestPictureAtAnySize) {
  view.background = {0, 0, 1};
  show(engine.create(target));
  EXPECT_EQ(render(), Image({8, 8}, black));
  draw_color({1, 0, 0});
  EXPECT_EQ(render(), Image({8, 8}, red));
  engine.update(target, {.size = {33, 5}});
  EXPECT_EQ(render(), Image({8, 8}, red)) << "until the target is drawn again";
  draw_color({0, 1, 0});
  EXPECT_EQ(render(), Image({8, 8}, green));
}

TEST_P(TargetTexture, MayBeMadeAfterThePictureAndOutliveItsTarget) {
  draw_color({1, 0, 0});
  show(engine.create(target));
  EXPECT_EQ(render(), Image({8, 8}, red));
  draw_color({0, 1, 0});
  engine.destroy(target);
  EXPECT_EQ(render(), Image({8, 8}, green));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "target", [&] { engine.create(target); }));
}

TEST_P(TargetTexture, LeavesItsTargetWorkingWhenItIsDestroyed) {
  const Texture texture = engine.create(target);
  draw_color({1, 0, 0});
  engine.destroy(texture);
  show(engine.create(Image({1, 1}, white)));  // It takes the same slot.
  draw_color({0, 1, 0});
  EXPECT_EQ(engine.read(target), Image({8, 8}, green));
  EXPECT_EQ(render(), Image({8, 8}, white));
}

TEST_P(TargetTexture, ShowsAnUpdateUntilTheNextPicture) {
  const Texture texture = engine.create(target);
  show(texture);
  draw_color({1, 0, 0});
  engine.update(texture, Image({3, 2}, white));
  engine.resources().disable();
  EXPECT_EQ(render(), Image({8, 8}, white));
  draw_color({0, 1, 0});
  EXPECT_EQ(render(), Image({8, 8}, green));
}

// Each frame moves the one before it a quarter to the right, beside a new colour.
TEST_P(TargetTexture, ShowsThePictureBeforeInItsOwnTargetEvenAsThatGrows) {
  show(engine.create(target), rectangle({-0.5F, -1}, {1.5F, 1}));
  for (const glm::vec3 color : {glm::vec3(1, 1, 1), {0, 1, 0}, {1, 0, 0}}) {
    if (color.g == 0) engine.update(target, {.size = {12, 12}});
    view.background = color;
    engine.render(scene, view, target);
  }
  const Image& picture = engine.read(target);
  EXPECT_EQ(picture.at(1, 5), red);
  EXPECT_EQ(picture.at(4, 5), green);
  EXPECT_EQ(picture.at(7, 5), white);
  EXPECT_EQ(picture.at(10, 5), black);
}

TEST_P(TargetTexture, IsFilteredAndWrappedAsAnImageIs) {
  for (const TextureDesc& desc : {
           TextureDesc{.wrap_u = Wrap::mirror, .wrap_v = Wrap::clamp, .filter = Filter::nearest},
           TextureDesc{.wrap_u = Wrap::clamp, .wrap_v = Wrap::repeat, .filter = Filter::bilinear},
           TextureDesc{.wrap_u = Wrap::repeat, .wrap_v = Wrap::mirror},
       }) {
    const Texture texture = engine.create(target, desc);
    draw_noise({12, 10});
    expect_as_from_image(texture, desc, {40, 40});
  }
}

// The largest is shared among threads.
TEST_P(TargetTexture, HasTheMipLevelsOfAnImageAtOddSizesAndWithClearTexels) {
  for (const ColorSpace color_space : {ColorSpace::srgb, ColorSpace::linear}) {
    const Texture texture = engine.create(target, {.color_space = color_space});
    for (const Size size : {Size{32, 32}, Size{47, 21}, Size{1, 37}, Size{302, 260}}) {
      SCOPED_TRACE(size.width);
      draw_noise(size, true);
      for (const int side : {40, 19, 8, 3}) {
        expect_as_from_image(texture, {.color_space = color_space}, {side, side});
      }
    }
  }
}

TEST_P(TargetTexture, HasStraightAlphaFromATransparentView) {
  const Texture texture = engine.create(target);
  const Node veil =
      add(rectangle().desc(),
          {.base_color = {1, 0, 0, 0.6F}, .unlit = true, .alpha_mode = AlphaMode::blend});
  engine.render(scene, {.camera = view.camera, .samples = 4, .transparent = true}, target);
  scene.destroy(veil);
  add(rectangle().desc(),
      {.base_color_texture = texture, .unlit = true, .alpha_mode = AlphaMode::blend});
  view.background = {0, 1, 0};
  EXPECT_TRUE(near_pixel(render({2, 2}).at(1, 1), pixel_of({0.6F, 0.4F, 0})));
}

// On `hybrid`, the CPU and the GPU both read it.
TEST_P(TargetTexture, CutsOutAShadow) {
  add(rectangle().desc(), matte_white);
  add(rectangle().desc(),
      {.base_color_texture = engine.create(target), .unlit = true, .alpha_mode = AlphaMode::cutout},
      {.position = {3, 0, 3}});
  scene.add(Light{.direction = {-1, 0, -1}, .casts_shadows = true});
  view.shadow_map_side = 64;
  for (const bool transparent : {false, true, false}) {
    engine.render(source, {.transparent = transparent}, target);
    EXPECT_EQ(render().at(4, 4) != black, transparent);
  }
}

TEST_P(TargetTexture, KeepsEveryLevelWhileDisabled) {
  show(engine.create(target));
  draw_noise({47, 21});
  engine.destroy(target);
  const Image before = render({13, 13});
  engine.resources().disable();
  EXPECT_EQ(render({13, 13}), before);
}

TEST_P(TargetTexture, IsSavedAsItsLatestPictureAloneAndInAModel) {
  const TemporaryFolder folder;
  const Texture texture = engine.create(target);
  draw_noise({9, 7}, true);
  engine.resources().save(texture, folder / "texture.png");
  EXPECT_EQ(Image::load(folder / "texture.png"), engine.read(target));

  const ModelPart part{engine.create(rectangle().desc()),
                       engine.create(MaterialDesc{.base_color_texture = texture, .unlit = true})};
  draw_color({0, 1, 0});
  engine.resources().save(engine.create(ModelDesc{.nodes = {{.parts = {part}}}}), folder / "a.glb");
  scene.add(engine.load_model(folder / "a.glb"));
  EXPECT_EQ(render(), Image({8, 8}, green));
}

}  // namespace
}  // namespace daedal::test

// What an effect changes about its material: its features, its shadows and its ground truth.
#include "render/light/on_paper.hpp"
#include "support/colors.hpp"

namespace daedal::test {
namespace {

constexpr std::string_view curtain = R"(
uniform float hem = 0.0;
void surface(Point point, inout Surface s) { s.alpha = point.position.x < hem ? 1.0 : 0.0; })";

class Effects : public OnPaper {
 protected:
  // Lets a curtain on the upper half shade a wall, and checks which side of it is open.
  void expect_overrides_to_move_the_hem(const MaterialDesc& material) {
    scene.add(Light{.intensity = pi, .direction = {0, -1, -1}, .casts_shadows = true});
    view.shadow_map_side = 64;
    const Node wall = add(rectangle().desc(), matte_white, {.position = {0, 0, -1}});
    const Node node = add(rectangle({-1, 0}, {1, 1}).desc(), material);
    const Target target = engine.create(TargetDesc{.size = {8, 8}, .ids = true});
    const Pixel lit = grey_pixel(std::sqrt(0.5));
    for (const bool is_drawn : {false, true}) {
      if (is_drawn) scene.set_parameter(node, "hem", 1);
      engine.render(scene, view, target);
      const Image& image = engine.read(target);
      EXPECT_EQ(image.at(1, 1), red);
      EXPECT_EQ(image.at(1, 6), black);
      EXPECT_TRUE(near_pixel(image.at(6, 1), is_drawn ? red : lit));
      EXPECT_TRUE(near_pixel(image.at(6, 6), is_drawn ? black : lit));
      EXPECT_EQ(engine.read_ground_truth(target).ids[8 + 6], scene.id(is_drawn ? node : wall));
    }
  }
};
INSTANTIATE_TEST_SUITE_P(On, Effects, each_backend(), backend_name);

TEST_P(Effects, OneThatCutsOutHasItsHolesInShadowsAndGroundTruth) {
  const Effect effect = engine.create(EffectDesc{"#pragma cutout" + std::string(curtain)});
  // The material alone would be all hole.
  expect_overrides_to_move_the_hem({.base_color = {1, 0, 0, 0}, .unlit = true, .effect = effect});
}

TEST_P(Effects, SoHasOneOnABlendedMaterial) {
  expect_overrides_to_move_the_hem({.base_color = {1, 0, 0, 1},
                                    .unlit = true,
                                    .alpha_mode = AlphaMode::blend,
                                    .effect = engine.create(EffectDesc{curtain})});
}

TEST_P(Effects, OneThatWritesMetalMakesAMatteMaterialShine) {
  scene.add(Light{.intensity = 1, .direction = {0, 0, -1}});
  const Node metal = add(rectangle().desc(), {.metallic = 1, .roughness = 0.8F, .specular = 0});
  const Pixel expected = render().at(4, 4);
  scene.destroy(metal);
  add(rectangle().desc(), matte_white);
  EXPECT_FALSE(near_pixel(render().at(4, 4), expected, 8));
  view.effect = engine.create(EffectDesc{
      "void surface(Point point, inout Surface s) { s.metallic = 1.0; s.roughness = 0.8; }"});
  EXPECT_TRUE(near_pixel(render().at(4, 4), expected));
}

}  // namespace
}  // namespace daedal::test

// Where shadows fall, and where they do not.
#include <daedal/comparison.hpp>

#include "render/light/on_paper.hpp"

namespace daedal::test {
namespace {

class CastShadows : public OnPaper {
 protected:
  CastShadows() { view.camera = Camera::looking_at({0, 0, 6}, {0, 0, 0}); }

  // The ground is the plane z = 0.
  Node add_ground(float half_side = 5) {
    return add(rectangle(glm::vec2(-half_side), glm::vec2(half_side)).desc(), matte_white);
  }
  // It faces the ground, so the camera sees through it.
  Node add_roof(const glm::vec3& centre, float half_side, const MaterialDesc& material = {}) {
    return add(rectangle().desc(), material,
               {centre, rotation_about({1, 0, 0}, pi), glm::vec3(half_side)});
  }

  // Both compare with the same picture without shadows.
  void render_with(Light light, Size size = {128, 128}) {
    const Node node = scene.add(light);
    unshadowed = render(size);
    light.casts_shadows = true;
    scene.set_light(node, light);
    shadowed = render(size);
    scene.destroy(node);
  }
  [[nodiscard]] bool is_dark(glm::vec2 place) const {
    return pixel_at(shadowed, {place, 0}).g == 0 && pixel_at(unshadowed, {place, 0}).g > 20;
  }
  [[nodiscard]] bool is_lit(glm::vec2 place) const {
    const Pixel pixel = pixel_at(shadowed, {place, 0});
    return pixel.g > 20 && near_pixel(pixel, pixel_at(unshadowed, {place, 0}));
  }

  void expect_square_shadow(glm::vec2 centre, float half_side, float tolerance) const {
    EXPECT_TRUE(is_dark(centre)) << centre.x << ", " << centre.y;
    for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
      EXPECT_TRUE(is_dark(centre + way * (half_side - tolerance))) << way.x << ", " << way.y;
      EXPECT_TRUE(is_lit(centre + way * (half_side + tolerance))) << way.x << ", " << way.y;
    }
  }

  Image unshadowed;
  Image shadowed;
};
INSTANTIATE_TEST_SUITE_P(On, CastShadows, testing::ValuesIn(with_hybrid(all_backends())),
                         backend_name);

TEST_P(CastShadows, TheSunMovesAShadowAlongItsRaysEvenFromBehindTheCamera) {
  add_ground();
  add_roof({-3, 2, 8}, 1);
  render_with({.direction = {0.5F, -0.125F, -1}});
  expect_square_shadow({1, 1}, 1, 0.08F);
}

TEST_P(CastShadows, ASpotLightsShadowGrowsWithDistanceInNarrowAndWideCones) {
  add_ground();
  add_roof({0.5F, 0, 2}, 0.5F);
  for (const float cone : {0.8F, pi / 2}) {
    render_with({.type = LightType::spot,
                 .intensity = 40,
                 .position = {0, 0, 4},
                 .direction = {0, 0, -1},
                 .outer_cone_angle = cone});
    expect_square_shadow({1, 0}, 1, 0.08F);
  }
}

TEST_P(CastShadows, APointLightsShadowCrossesTheFacesOfItsCubeWithoutASeam) {
  add_ground();
  add_roof({0, 0, 0.75F}, 1.25F);
  render_with({.type = LightType::point, .intensity = 20, .position = {0, 0, 1.5F}});
  expect_square_shadow({0, 0}, 2.5F, 0.12F);
  for (int i = 0; i < 80 * 80; ++i) ASSERT_EQ(shadowed.at(24 + i % 80, 24 + i / 80).g, 0) << i;
}

TEST_P(CastShadows, APlaneNeverShadowsItself) {
  add_ground();
  view.camera = Camera::looking_at({1, -4, 1.5F}, {0, 0, 0}, {0, 0, 1});
  view.shadow_map_side = 256;
  Random random(11);
  for (int trial = 0; trial < 24; ++trial) {
    // From overhead down to five degrees above the horizon.
    const float tilt = radians(85) * float(trial % 8) / 7;
    const glm::vec3 towards = rotation_about({0, 0, 1}, random.between(0, 2 * pi)) *
                              glm::vec3(sine(tilt), 0, cosine(tilt));
    const auto type = static_cast<LightType>(trial % 3);
    render_with({.type = type,
                 .intensity = (type == LightType::directional ? 2 : 20) / towards.z,
                 .position = towards * 4.0F,
                 .direction = -towards},
                {48, 48});
    EXPECT_GT(psnr(shadowed, unshadowed), 55) << "trial " << trial;
  }
}

TEST_P(CastShadows, ABallNeverShadowsItselfOverGroundAsWideAsASea) {
  const Node ground = add_ground(1.0e5F);
  scene.add({.mesh = engine.create_shape({.type = ShapeType::sphere}),
             .material = engine.create(matte_white),
             .transform = {.position = {0, 0, 3}, .scale = glm::vec3(0.3F)}});
  // From the sun, the ball fills the picture, and shows only what is lit.
  const glm::vec3 towards = glm::normalize(glm::vec3(1, 0.5F, 0.8F));
  view.camera = Camera::looking_at(glm::vec3(0, 0, 3) + towards, {0, 0, 3}, {0, 0, 1});
  view.camera.view_angle = radians(9);
  for (const bool ground_casts : {true, false}) {
    scene.set_shadows(ground, {.casts = ground_casts});
    render_with({.direction = -towards}, {64, 64});
    EXPECT_EQ(compare(shadowed, unshadowed, 1).changed_pixels, 0) << ground_casts;
  }
}

TEST_P(CastShadows, ASeaThatCastsNoneLeavesAShadowAtItsWallsFoot) {
  add_ground(2);
  const Node sea = add_ground(1.0e6F);
  scene.set_transform(sea, {.position = {0, 0, -5}});
  scene.set_shadows(sea, {.casts = false});
  add(rectangle({-1, -1}, {0, 1}).desc(), {}, {.rotation = rotation_about({0, 1, 0}, pi / 2)});
  view.camera = Camera::looking_at({0, 0, 2}, {0, 0, 0});
  render_with({.intensity = 9, .direction = {1, 0, -1}});
  EXPECT_TRUE(is_dark({0.03F, 0}));
  EXPECT_TRUE(is_lit({-0.03F, 0}));
}

TEST_P(CastShadows, AWallsShadowStartsAtItsFoot) {
  add_ground(2);
  add(rectangle({-1, -1}, {0, 1}).desc(), {}, {.rotation = rotation_about({0, 1, 0}, pi / 2)});
  view.camera = Camera::looking_at({0, 0, 2}, {0, 0, 0});
  for (const LightType type : {LightType::directional, LightType::spot, LightType::point}) {
    render_with({.type = type, .intensity = 9, .position = {-2, 0, 2}, .direction = {1, 0, -1}});
    EXPECT_TRUE(is_dark({0.03F, 0})) << static_cast<int>(type);
    EXPECT_TRUE(is_lit({-0.03F, 0})) << static_cast<int>(type);
  }
}

TEST_P(CastShadows, CascadesAreSharpNearbyAndReachFarAway) {
  add_ground(300);
  add_roof({0, 3, 0.5F}, 0.3F);
  add_roof({8, 20, 2}, 4);
  add_roof({-40, 110, 5}, 30);
  view.camera = Camera::looking_at({0, 0, 3}, {0, 6, 0}, {0, 0, 1});
  render_with({.direction = {0, 0, -1}}, {400, 300});
  // One layer over this ground would have texels as wide as the first roof.
  expect_square_shadow({0, 3}, 0.3F, 0.07F);
  expect_square_shadow({8, 20}, 4, 1.2F);
  EXPECT_TRUE(is_dark({-40, 110}));
  EXPECT_TRUE(is_lit({40, 110}));

  view.shadow_distance = 8;
  render_with({.direction = {0, 0, -1}}, {400, 300});
  EXPECT_TRUE(is_dark({0, 3}));
  EXPECT_TRUE(is_lit({-40, 110}));
}

TEST_P(CastShadows, TheyAreTheSameAtAnyScaleAndFarFromTheOrigin) {
  const Node ground = add_ground();
  const Node roof = add_roof({0, 0, 1}, 1);
  const Node both = scene.add(NodeDesc{});
  scene.set_parent(ground, both);
  scene.set_parent(roof, both);
  render_with({.direction = {1, 0.5F, -1}});
  const Image expected = shadowed;
  for (const Transform& place :
       {Transform{.scale = glm::vec3(1e-4F)}, Transform{.scale = glm::vec3(1e4F)},
        Transform{.position = {1e6F, -1e6F, 1e6F}}}) {
    scene.set_transform(both, place);
    view.camera = {.position = place.position + glm::vec3(0, 0, 6) * place.scale,
                   .near_plane = place.scale.x,
                   .far_plane = 10 * place.scale.x};
    render_with({.direction = {1, 0.5F, -1}});
    EXPECT_GT(psnr(shadowed, expected), 30) << place.scale.x;
  }
}

TEST_P(CastShadows, ANodeMayOptOutOfCastingAndOfReceiving) {
  const Node ground = add_ground();
  const Node roof = add_roof({0, 0, 1}, 1);
  const auto is_dark_with = [&](Shadows of_roof, Shadows of_ground) {
    scene.set_shadows(roof, of_roof);
    scene.set_shadows(ground, of_ground);
    render_with({.direction = {0, 0, -1}}, {16, 16});
    return is_dark({0, 0});
  };
  EXPECT_TRUE(is_dark_with({.receives = false}, {.casts = false}));
  EXPECT_FALSE(is_dark_with({.casts = false}, {}));
  EXPECT_FALSE(is_dark_with({}, {.receives = false}));
  scene.set_visible(roof, false);
  EXPECT_FALSE(is_dark_with({}, {}));
}

TEST_P(CastShadows, LightPassesThroughHolesFaintThingsAndGlass) {
  add_ground();
  Image mask({2, 1}, {255, 255, 255, 140});
  mask.at(0, 0).a = 110;
  const Texture half = engine.create(mask, {.filter = Filter::nearest});
  add_roof({-2, 2, 1}, 0.8F, {.base_color_texture = half, .alpha_mode = AlphaMode::cutout});
  add_roof({2, 2, 1}, 0.8F, {.base_color_texture = half, .alpha_mode = AlphaMode::blend});
  add_roof({-2, -2, 1}, 0.8F, {.base_color = {1, 1, 1, 0.4F}, .alpha_mode = AlphaMode::blend});
  add_roof({0, -2, 1}, 0.8F, {.base_color = {1, 1, 1, 0.6F}, .alpha_mode = AlphaMode::blend});
  add_roof({2, -2, 1}, 0.8F, {.transmission = 1});
  render_with({.direction = {0, 0, -1}});
  for (const float x : {-2.0F, 2.0F}) {
    EXPECT_TRUE(is_lit({x - 0.4F, 2})) << x;
    EXPECT_TRUE(is_dark({x + 0.4F, 2})) << x;
    EXPECT_TRUE(is_lit({x, -2})) << x;
  }
  EXPECT_TRUE(is_dark({0, -2}));
}

TEST_P(CastShadows, EachLightHasItsOwnUntilTheLayersRunOut) {
  add_ground();
  add_roof({0, 0, 1}, 1);
  view.shadow_map_side = 64;
  const auto add_spot = [this](const glm::vec3& color) {
    scene.add(Light{.type = LightType::spot,
                    .color = color,
                    .intensity = 8 * pi,
                    .position = {0, 0, 4},
                    .direction = {0, 0, -1},
                    .inner_cone_angle = 0.5F,
                    .casts_shadows = true});
  };
  for (int i = 0; i < 63; ++i) add_spot({1, 0, 0});
  add_spot({0, 1, 0});
  add_spot({0, 0, 1});
  EXPECT_TRUE(near_pixel(render({9, 9}).at(4, 4), pixel_of({0, 0, 0.5F})));
}

}  // namespace
}  // namespace daedal::test

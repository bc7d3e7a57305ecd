// Light tiles, the choice of cascades, and the work that shadows add to a frame.
#include <bit>

#include "frame/light_tiles.hpp"
#include "frame/shadow_cascades.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

glm::vec3 random_point(Random& random, float reach) {
  return {random.between(-reach, reach), random.between(-reach, reach),
          random.between(-reach, reach)};
}

glm::mat4 view_projection_of(const Camera& camera, Size size) {
  TargetResource target;
  return ViewGeometry(camera, size).empty_view(ViewKind::color, target).view_projection;
}

TEST(LightTiles, HoldEveryLightThatReachesThemAndFewOthers) {
  constexpr Size size{700, 400};
  Random random(1);
  std::vector<LightVolume> lights;
  for (int i = 0; i < max_lights; ++i) {
    const float cone = i % 2 == 0 ? pi : random.between(0.1F, pi / 2);
    lights.push_back({random_point(random, 8), i % 16 == 1 ? infinity : random.between(0.2F, 2),
                      glm::normalize(random_point(random, 1)), cosine(cone), sine(cone)});
  }
  for (const Camera& camera : {Camera{.shift = {0.3F, -0.2F}}, Camera{.orthographic_height = 12}}) {
    Arena arena;
    const glm::mat4 to_clip = view_projection_of(camera, size);
    const std::span<const LightMask> tiles = tile_lights(lights, to_clip, size, arena);
    ASSERT_EQ(tiles.size(), 11U * 7);
    for (std::size_t trial = 0; trial < 40'000; ++trial) {
      const std::size_t number = trial % lights.size();
      const LightVolume& light = lights[number];
      const glm::vec3 way = glm::normalize(random_point(random, 1));
      const glm::vec4 clip =
          to_clip * glm::vec4(light.position + way * std::min(light.range, 9.0F), 1);
      if (glm::dot(way, light.axis) < light.cosine) continue;
      if (std::max(std::fabs(clip.x), std::fabs(clip.y)) >= clip.w) continue;
      const glm::ivec2 tile((glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) * glm::vec2(350, 200) /
                            64.0F);
      ASSERT_TRUE(tiles[tile.y * 11 + tile.x][number / 32] >> (number % 32) & 1U) << trial;
    }
    int listed = 0;
    for (const LightMask& tile : tiles) {
      for (const std::uint32_t word : tile) listed += std::popcount(word);
    }
    EXPECT_LT(listed, 11 * 7 * max_lights / 8);
  }
}

// Of boxes that both cast and receive, under a slanting sun.
Cascades cascades_over(const Bounds& box, const ViewGeometry& geometry,
                       const glm::dmat3& light_space) {
  glm::mat4 to_light(light_space);
  to_light[3] = {light_space * -glm::dvec3(geometry.origin()), 1};
  Bounds seen;
  for (int i = 0; i < 8; ++i) {
    seen.include(to_light *
                 glm::vec4(glm::mix(box.min, box.max, glm::bvec3(i & 1, i & 2, i & 4)), 1));
  }
  return choose_cascades({geometry, light_space, seen, {&seen, 1}, infinity, 1024});
}

TEST(Cascades, OneFramedObjectGetsOneTightLayerAtAnySize) {
  const Bounds box{glm::vec3(-1), glm::vec3(1)};
  for (const Size size : {Size{64, 64}, Size{3840, 2160}}) {
    const Cascades cascades =
        cascades_over(box, {Camera::framing(box), size}, light_space_of({-1, 2, 1}));
    ASSERT_EQ(cascades.count, 1);
    EXPECT_LT(cascades.squares[0].width, 1.15 * 2 * std::sqrt(3));
  }
}

TEST(Cascades, KeepTheirTexelsInPlaceAsTheCameraWalksAndTurns) {
  const Bounds ground{{-900, -1, -900}, {900, 0, 900}};
  const glm::dmat3 light_space = light_space_of({0, 1, 0});
  Random random(4);
  std::optional<Cascades> first;
  for (int step = 0; step < 100; ++step) {
    const Camera camera{
        .position = random_point(random, 30) * glm::vec3(1, 0, 1) + glm::vec3(0, 2, 0),
        .rotation = heading_and_pitch(random.between(-pi, pi), -0.3F),
        .far_plane = 200};
    const ViewGeometry geometry(camera, {1280, 720});
    const Cascades cascades = cascades_over(ground, geometry, light_space);
    ASSERT_EQ(cascades.count, max_cascades);
    if (!first) first = cascades;
    for (int i = 0; i < cascades.count; ++i) {
      const auto [centre, width] = cascades.squares[i];
      ASSERT_EQ(width, first->squares[i].width);
      const glm::dvec2 origin(light_space * glm::dvec3(geometry.origin()));
      const glm::dvec2 texels = (centre + origin) / width * 1024.0;
      ASSERT_LT(glm::distance(texels, glm::round(texels)), 1e-6);
    }
  }
}

TEST(Cascades, ASliceOfAnyViewLiesInItsSphere) {
  Random random(9);
  for (int trial = 0; trial < 200; ++trial) {
    const float near = random.between(0.1F, 5);
    const Camera camera{.rotation = heading_and_pitch(random.between(-3, 3), random.between(-1, 1)),
                        .view_angle = random.between(0.1F, 2.5F),
                        .orthographic_height = float(trial % 2),
                        .near_plane = near,
                        .far_plane = near + random.between(0.1F, 20),
                        .shift = random_point(random, 1.5F),
                        .pixel_aspect = random.between(0.5F, 2)};
    const Sphere sphere = ViewGeometry(camera, {40, 30}).sphere_around(near, camera.far_plane);
    const glm::dmat4 from_clip = glm::inverse(glm::dmat4(view_projection_of(camera, {40, 30})));
    double farthest = 0;
    for (int i = 0; i < 8; ++i) {
      const glm::dvec4 corner = from_clip * glm::dvec4(i % 2 * 2 - 1, (i & 2) - 1, i / 4, 1);
      farthest = std::max(farthest, glm::distance(glm::dvec3(corner) / corner.w, sphere.centre));
    }
    ASSERT_NEAR(farthest, sphere.radius, sphere.radius * 1e-4) << trial;
  }
}

TEST(ShadowWork, SolidCastersShareOneStateAndCallbacksRunOnlyForThePicture) {
  Engine engine;
  Scene scene(engine);
  const Target target = engine.create(TargetDesc{.size = {8, 8}, .ids = true});
  const Mesh square = test::make_square(engine);
  int calls = 0;
  for (int i = 0; i < 10; ++i) {
    const Material material = engine.create(MaterialDesc{.roughness = float(i) / 10});
    // The last five are behind the camera.
    const Node node =
        scene.add({.mesh = square, .material = material, .transform = {{0, 0, i < 5 ? 0 : 9}}});
    scene.set_draw_callback(node, [&calls](DrawParameters& /*parameters*/) { ++calls; });
  }
  const FrameStats plain = engine.render(scene, test::square_view(), target);
  scene.add(Light{.direction = {0, 0, -1}, .casts_shadows = true});
  const FrameStats shadowed = engine.render(scene, test::square_view(), target);
  EXPECT_EQ(calls, 2 * 5);
  EXPECT_EQ(shadowed.objects_drawn, 5U);
  EXPECT_EQ(shadowed.draws, plain.draws + 10);
  EXPECT_EQ(shadowed.state_changes, plain.state_changes + 3);
}

}  // namespace
}  // namespace daedal

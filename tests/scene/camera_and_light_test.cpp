// Framing, intrinsics, and the checks of lights, views and materials.
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

using test::fails_with;

// How far out in the picture a box's corners get, where 1 is its edge.
double share_filled(const Bounds& box, const Camera& camera, double aspect) {
  double share = 0;
  for (int i = 0; i < 8; ++i) {
    const glm::dvec3 corner = glm::mix(box.min, box.max, glm::bvec3(i & 1, i & 2, i & 4));
    const glm::dvec3 seen =
        glm::inverse(glm::dquat(camera.rotation)) * (corner - glm::dvec3(camera.position));
    EXPECT_TRUE(-seen.z > camera.near_plane && -seen.z < camera.far_plane);
    const double half_height = -seen.z * std::tan(camera.view_angle / 2);
    share = std::max(share, std::max(std::fabs(seen.x) / aspect, std::fabs(seen.y)) / half_height);
  }
  return share;
}

TEST(Framing, FillsThePictureFromOneDistanceAllRound) {
  Random random(6);
  for (int trial = 0; trial < 40; ++trial) {
    const float scale = power(10, random.between(-9, 9));
    const glm::vec3 half =
        glm::vec3(random.between(0, 1), random.between(0, 1), random.between(0, 1)) * scale;
    const glm::vec3 centre = glm::vec3(1, -2, 3) * scale * random.between(0, 1000);
    const Bounds box{centre - half, centre + half};
    FramingDesc desc{.elevation = random.between(-1.5F, 1.5F),
                     .view_angle = random.between(0.2F, 1.2F),
                     .aspect = random.between(0.4F, 2.5F)};
    const float distance = glm::distance(Camera::framing(box, desc).position, centre);
    double fullest = 0;
    for (int step = 0; step < 36; ++step) {
      desc.azimuth = radians(5) * float(step);
      const Camera camera = Camera::framing(box, desc);
      ASSERT_NEAR(glm::distance(camera.position, centre), distance, distance * 2e-3F);
      fullest = std::max(fullest, share_filled(box, camera, desc.aspect));
    }
    EXPECT_NEAR(fullest, 0.96, 0.02) << trial;
  }
}

TEST(Framing, LooksFromTheAzimuthAndElevationThatItIsGiven) {
  const Bounds box{glm::vec3(-1), glm::vec3(1)};
  const Camera camera = Camera::framing(box, {.azimuth = pi / 2, .elevation = pi / 4});
  EXPECT_TRUE(test::near(glm::normalize(camera.position), glm::normalize(glm::vec3(1, 1, 0))));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "aspect",
                         [&] { Camera::framing(box, {.aspect = 0}); }));
}

TEST(CameraIntrinsics, AreOpenCvsAndComeBackAsGiven) {
  const Intrinsics plain = Camera{.view_angle = pi / 2}.intrinsics({640, 480});
  EXPECT_TRUE(test::near({plain.fx, plain.fy, 0}, {240, 240, 0}, 1e-4F));
  EXPECT_TRUE(test::near({plain.cx, plain.cy, 0}, {319.5F, 239.5F, 0}));

  const Intrinsics lens =
      Camera{}.with_intrinsics({517, 516, 318, 255}, {640, 480}).intrinsics({640, 480});
  EXPECT_TRUE(test::near({lens.fx, lens.fy, 0}, {517, 516, 0}, 1e-3F));
  EXPECT_TRUE(test::near({lens.cx, lens.cy, 0}, {318, 255, 0}, 1e-3F));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "focal lengths", [] {
    static_cast<void>(Camera{}.with_intrinsics({}, {8, 8}));
  }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "orthographic", [] {
    static_cast<void>(Camera{.orthographic_height = 1}.intrinsics({8, 8}));
  }));
}

class Refusals : public testing::Test {
 protected:
  void expect_refused(std::string_view words, const Light& light) {
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, words, [&] { scene.add(light); }));
  }
  void expect_refused(std::string_view words, const MaterialDesc& material) {
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, words, [&] { engine.create(material); }));
  }
  void expect_refused(std::string_view words, const View& view) {
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, words, [&] {
      engine.render_image(scene, view, {1, 1});
    }));
  }

  Engine engine;
  Scene scene{engine};
};

TEST_F(Refusals, OfLightsAndEnvironmentsNameTheCause) {
  expect_refused("spot light needs a direction", Light{.type = LightType::spot, .direction = {}});
  expect_refused("cone", Light{.type = LightType::spot, .outer_cone_angle = 45});
  expect_refused("cone", Light{.type = LightType::spot, .inner_cone_angle = 1});
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "map intensity",
                         [&] { scene.set_environment({.map_intensity = -1}); }));
  const EnvironmentMap map = engine.studio_environment_map();
  scene.set_environment({.map = map});
  engine.destroy(map);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "environment map", [&] {
    engine.render_image(scene, {}, {1, 1});
  }));
}

TEST_F(Refusals, OfViewsNameTheField) {
  expect_refused("samples", View{.samples = 2});
  expect_refused("anisotropy", View{.anisotropy = 0});
  expect_refused("shadow map side", View{.shadow_map_side = 8192});
  expect_refused("shadow distance", View{.shadow_distance = std::nanf("")});
  expect_refused("shift", View{.camera = {.shift = {infinity, 0}}});
  expect_refused("pixel aspect", View{.camera = {.pixel_aspect = 0}});
}

TEST_F(Refusals, OfMaterialsNameTheField) {
  expect_refused("roughness must be from 0 to 1, not 2", MaterialDesc{.roughness = 2});
  expect_refused("metallic", MaterialDesc{.metallic = std::nanf("")});
  expect_refused("ior", MaterialDesc{.ior = 0.5F});
  expect_refused("sheen_color", MaterialDesc{.sheen_color = {0, 0, -1}});
  expect_refused("thickness", MaterialDesc{.thickness = infinity});
  expect_refused("attenuation_distance", MaterialDesc{.attenuation_distance = 0});
  const Texture colors = engine.create(Image({1, 1}));
  expect_refused("occlusion_texture", MaterialDesc{.occlusion_texture = {colors, {.uv_set = 2}}});
  expect_refused("mapping", MaterialDesc{.emissive_texture = {colors, {.rotation = infinity}}});
  expect_refused("linear", MaterialDesc{.clearcoat_normal_texture = colors});
  expect_refused("skybox", MaterialDesc{.thickness_texture = engine.create_skybox(Image({1, 6}))});
}

}  // namespace
}  // namespace daedal

// The ray tracer's pictures, against what optics says.
#include <cmath>
#include <daedal/comparison.hpp>

#include "engine/engine_state.hpp"
#include "rays/props.hpp"
#include "support/showroom.hpp"

namespace daedal::test {
namespace {

constexpr MaterialDesc mirror{.metallic = 1, .roughness = 0};
constexpr MaterialDesc matte{.specular = 0};
// It bends light, and reflects none until it reflects all.
constexpr MaterialDesc clear_glass{
    .roughness = 0, .specular = 0, .transmission = 1, .thickness = 1};

// The view is orthographic, of x and y from -1 to 1, and there is no light but what a test adds.
class Traced : public testing::Test, public Stage {
 protected:
  Traced() : Stage(Backend::trace) {
    scene.set_environment({.sky_light = glm::vec3(0.0F), .ground_light = glm::vec3(0.0F)});
  }

  // Linear red along the picture's middle row, at 200 places from x = -1 to 1.
  std::vector<double> profile() {
    view.camera.orthographic_height = 0.01F;
    const Image image = render({200, 1});
    std::vector<double> light;
    for (const Pixel& pixel : image.pixels())
      light.push_back(from_srgb(glm::vec3(pixel.r / 255.0F)).r);
    return light;
  }

  // The x at which the profile would step from dark to `full`, if it were as bright in all.
  double edge(double full = 1) {
    double sum = 0;
    for (const double light : profile()) sum += light / full;
    return 1 - sum / 100;
  }

  Pixel middle() { return render({3, 3}).at(1, 1); }

  void add_backdrop(const glm::vec3& normal, const glm::vec3& position) {
    add(rectangle().desc(), unlit({1, 1, 1, 1}), facing(normal, position, 20));
  }
  // White for x above 0.
  void add_half_backdrop() {
    add(rectangle({0, -9}, {9, 9}).desc(), unlit({1, 1, 1, 1}), {.position = {0, 0, -5}});
  }
};

TEST_F(Traced, AMirrorShowsAThingAsFarBehindItAsThatIsInFront) {
  view.camera = {.position = {0, 0, 4}};
  add(rectangle().desc(), mirror, {.scale = glm::vec3(5)});
  const glm::vec3 thing(1.5F, -0.8F, 6);  // Behind the camera.
  add(sphere().desc(), unlit({1, 1, 1, 1}), {.position = thing, .scale = glm::vec3(0.3F)});
  view.samples = 16;
  const Size size{120, 120};
  const Image image = render(size);
  glm::dvec3 sum(0.0);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) sum += glm::dvec3(x, y, 1) * double(image.at(x, y).r);
  }
  const auto [fx, fy, cx, cy] = view.camera.intrinsics(size);
  EXPECT_NEAR(sum.x / sum.z, cx + fx * thing.x / 10, 0.1);
  EXPECT_NEAR(sum.y / sum.z, cy - fy * thing.y / 10, 0.1);
}

TEST_F(Traced, ReflectionsGoAsDeepAsTheViewSays) {
  MaterialDesc tinted = mirror;
  tinted.base_color = {1, 0.5F, 0.25F, 1};
  add(rectangle().desc(), tinted, facing({1, 0, 1}, {}));
  add(rectangle().desc(), tinted, facing({-1, 1, 0}, {4, 0, 0}));
  add_backdrop({0, -1, 0}, {0, 30, 0});
  view.reflection_depth = 2;
  EXPECT_TRUE(near_pixel(middle(), pixel_of({1, 0.25F, 0.0625F}), 1));
  view.reflection_depth = 1;
  EXPECT_EQ(middle(), pixel_of({0, 0, 0}));
}

TEST_F(Traced, ARoughMirrorBlursAnEdgeAndKeepsItsPlace) {
  add(rectangle({-9, -9}, {0, 9}).desc(), unlit({1, 1, 1, 1}), facing({0, 0, -1}, {0, 0, 6}));
  MaterialDesc rough = mirror;
  rough.roughness = 0.15F;
  add(rectangle().desc(), rough);
  view.samples = 256;
  // Of the tilts that are sampled, half are under 0.9 alpha, and a tilt turns a ray twice as far.
  const std::vector<double> light = profile();
  EXPECT_NEAR(edge(), 0, 0.01);
  EXPECT_THAT(light[100 + 14], testing::AllOf(testing::Gt(0.65), testing::Lt(0.85)));
  EXPECT_GT(light[199], 0.99);
}

TEST_F(Traced, ASlabShiftsWhatIsBehindItAsSnellSays) {
  add_half_backdrop();
  constexpr float incidence = 0.8F;
  constexpr float thickness = 0.6F;
  for (const float ior : {1.33F, 1.5F, 2.4F}) {
    MaterialDesc glass = clear_glass;
    glass.ior = ior;
    const Node slab =
        add(box().desc(), glass,
            {.rotation = rotation_about({0, 1, 0}, incidence), .scale = {4, 1, thickness / 2}});
    const double refraction = std::asin(std::sin(incidence) / ior);
    EXPECT_NEAR(edge(), thickness * std::sin(incidence - refraction) / std::cos(refraction), 0.006);
    scene.destroy(slab);
  }
}

TEST_F(Traced, APrismReflectsAllOfWhatCannotLeaveIt) {
  const std::vector<glm::vec3> corners{
      {-1, -1, 1}, {1, -1, 1},  {1, 1, 1},  {-1, -1, 1}, {1, 1, 1},  {-1, 1, 1},   // Faces +Z.
      {1, -1, 1},  {1, -1, -1}, {1, 1, -1}, {1, -1, 1},  {1, 1, -1}, {1, 1, 1},    // Faces +X.
      {1, -1, -1}, {-1, -1, 1}, {-1, 1, 1}, {1, -1, -1}, {-1, 1, 1}, {1, 1, -1}};  // The slope.
  add(rectangle().desc(), unlit({1, 1, 1, 1}), facing({-1, 0, 0}, {6, 0, 0}));
  for (const float ior : {1.40F, 1.43F}) {  // The critical one is the root of 2.
    MaterialDesc glass = clear_glass;
    glass.ior = ior;
    const Node prism = add({.positions = corners}, glass);
    scene.set_transform(prism, {.position = {0, 0.3F, 0}});
    EXPECT_EQ(middle().r, ior > 1.415F ? 255 : 0);
    scene.destroy(prism);
  }
}

TEST_F(Traced, GlassReflectsAndAbsorbsAsFresnelAndBeerSay) {
  MaterialDesc glass = clear_glass;
  glass.specular = 1;
  glass.attenuation_color = {1, 0.5F, 0.25F};
  glass.attenuation_distance = 0.5F;
  add(box().desc(), glass, {.scale = {2, 2, 0.5F}});
  view.background = glm::vec3(1.0F);
  EXPECT_TRUE(near_pixel(middle(), pixel_of(glm::vec3(1, 0.25F, 0.0625F) * 0.96F * 0.96F), 1));

  // Its front and, through it and back, its rear each reflect 4%.
  view.background = {};
  add_backdrop({0, 0, -1}, {0, 0, 6});
  const glm::vec3 from_rear = glm::vec3(1, 1.0F / 16, 1.0F / 256) * 0.96F * 0.96F;
  EXPECT_TRUE(near_pixel(middle(), pixel_of((from_rear + 1.0F) * 0.04F), 1));
}

TEST_F(Traced, GlassThatStandsOnAFloorShowsIt) {
  const glm::quat tilt = rotation_about({1, 2, 0}, 0.4F);
  add(rectangle().desc(), unlit({1, 1, 1, 1}), {.rotation = tilt, .scale = glm::vec3(9)});
  add(box().desc(), clear_glass, {tilt * glm::vec3(0, 0, 0.3F), tilt, {5, 5, 0.3F}});
  const Image image = render({40, 40});
  for (const Pixel& pixel : image.pixels()) ASSERT_EQ(pixel.r, 255);
}

class TracedShadow : public Traced {
 protected:
  // The camera starts under a roof at z = 6 that covers x below 0.
  TracedShadow() { add(rectangle().desc(), matte, {.scale = glm::vec3(3)}); }

  Node add_roof(const MaterialDesc& material = matte) {
    return add(rectangle({-9, -9}, {0, 9}).desc(), material, {.position = {0, 0, 6}});
  }
  void add_sun(float radius = 0) {
    scene.add(Light{.direction = {0, 0, -1}, .casts_shadows = true, .radius = radius});
  }
  Pixel under_roof() { return render({4, 3}).at(0, 1); }
};

TEST_F(TracedShadow, EachKindOfLightPutsTheEdgeOnTheLineThroughTheCaster) {
  add_roof();
  const Node sun = scene.add(Light{.direction = {0.05F, 0, -1}, .casts_shadows = true});
  EXPECT_NEAR(edge(), 0.3, 0.006);
  scene.destroy(sun);
  for (const LightType type : {LightType::point, LightType::spot}) {
    const Node lamp = scene.add(Light{.type = type,
                                      .intensity = 1e4F,
                                      .position = {0.2F, 0, 8},
                                      .direction = {0, 0, -1},
                                      .casts_shadows = true});
    EXPECT_NEAR(edge(), -0.6, 0.006);
    scene.destroy(lamp);
  }
}

TEST_F(TracedShadow, APenumbraShowsHowMuchOfTheLightsDiscIsClear) {
  add_roof();
  add_sun(0.1F);
  view.samples = 512;
  const std::vector<double> light = profile();
  for (int i = 0; i < 200; i += 7) {
    const double chord = std::clamp(((i + 0.5) / 100 - 1) / 0.6, -1.0, 1.0);
    EXPECT_NEAR(light[i], 0.5 + (std::asin(chord) + chord * std::sqrt(1 - chord * chord)) / pi,
                0.02);
  }
}

TEST_F(TracedShadow, LightComesThroughHolesBlendedSurfacesAndGlassInItsColour) {
  add_sun();
  const auto expect_under = [&](const MaterialDesc& material, const glm::vec3& light) {
    const Node roof = add_roof(material);
    EXPECT_TRUE(near_pixel(under_roof(), pixel_of(light), 1));
    scene.destroy(roof);
  };
  expect_under({.base_color = {1, 1, 1, 0.25F}, .alpha_mode = AlphaMode::blend}, glm::vec3(0.75F));
  expect_under({.base_color = {0.8F, 0.2F, 0, 1}, .transmission = 1}, {0.8F, 0.2F, 0});
  for (const std::uint8_t alpha : {std::uint8_t{100}, std::uint8_t{150}}) {
    Image texel({1, 1});
    texel.at(0, 0) = {255, 255, 255, alpha};
    expect_under({.base_color_texture = engine.create(texel), .alpha_mode = AlphaMode::cutout},
                 glm::vec3(alpha < 128 ? 1 : 0));
  }
  MaterialDesc thick = clear_glass;
  thick.attenuation_color = {0.5F, 1, 0.25F};
  thick.attenuation_distance = 1;
  const Node block = add(box().desc(), thick, {.position = {-1, 0, 8}});
  EXPECT_TRUE(near_pixel(under_roof(), pixel_of({0.25F, 1, 0.0625F}), 1));
  scene.set_shadows(block, {.casts = false});
  EXPECT_EQ(under_roof(), pixel_of({1, 1, 1}));
}

TEST_F(Traced, AThingOnACoarseSmoothMeshCastsItsShadow) {
  Shape cushion = rectangle({-4, -4}, {4, 4});
  cushion.normals.clear();
  for (const glm::vec3& corner : cushion.positions) {
    cushion.normals.push_back(glm::normalize(corner + glm::vec3(0, 0, 6)));
  }
  add(cushion.desc(), matte);
  add(box().desc(), matte, {.position = {0.5F, 0, 0.5F}, .scale = glm::vec3(0.2F)});
  scene.add(Light{.direction = {-1, 0, -1}, .casts_shadows = true});
  EXPECT_EQ(middle().r, 0);
}

TEST_F(Traced, AWallShowsBehindMoreLayersThanARayMayPass) {
  add(rectangle().desc(), unlit({1, 0, 0, 1}), {.position = {0, 0, -2}});
  for (int i = 0; i < 9; ++i) {
    add(box().desc(), clear_glass, {.position = {0, 0, -0.1F * float(i)}, .scale = {1, 1, 0.02F}});
  }
  EXPECT_EQ(middle(), pixel_of({1, 0, 0}));
  MaterialDesc smoke = unlit({1, 1, 1, 0});
  smoke.alpha_mode = AlphaMode::blend;
  for (int i = 0; i < 80; ++i)
    add(rectangle().desc(), smoke, {.position = {0, 0, 1 + 0.01F * float(i)}});
  EXPECT_EQ(middle(), pixel_of({1, 0, 0}));
}

TEST_F(Traced, BlendedGlassSendsNoMoreRaysThanItsLightIsWorth) {
  struct Counter final : RayObserver {
    void see(const RayBatch& /*rays*/, bool /*wants_nearest*/) override { ++batches; }
    int batches = 0;
  } counter;
  for (int i = 0; i < 8; ++i) {
    add(rectangle().desc(),
        {.base_color = {1, 1, 1, 0.3F},
         .alpha_mode = AlphaMode::blend,
         .double_sided = true,
         .roughness = 0,
         .transmission = 1},
        {.position = {0, 0, 0.1F * float(i)}});
  }
  EngineState::of(engine).scenes().front()->rays().observer = &counter;
  middle();
  EXPECT_LT(counter.batches, 500);
}

TEST_F(Traced, ACoarseBallDoesNotShadeItself) {
  const Node sun = scene.add(Light{.direction = {1, -0.3F, -0.2F}});
  add(sphere(12).desc(), matte);
  const Image unshadowed = render({96, 96});
  scene.set_light(sun, {.direction = {1, -0.3F, -0.2F}, .casts_shadows = true});
  EXPECT_GT(psnr(render({96, 96}), unshadowed), 38);
}

TEST_F(Traced, AWindowsStillPictureGathersSamplesUntilSomethingChanges) {
  const Node ball = add(sphere().desc(), unlit({1, 1, 1, 1}));
  const Size size{20, 20};
  const Target target = engine.create(TargetDesc{.size = size});
  EngineState::of(engine).store().get(target).refines = true;
  const auto frame = [&] {
    engine.render(scene, view, target);
    return engine.read(target);
  };
  EXPECT_EQ(frame(), render(size));
  for (int i = 1; i < 23; ++i) frame();
  const Image refined = frame();
  view.samples = 24;
  EXPECT_GT(psnr(refined, render(size)), 60);
  view.samples = 1;
  EXPECT_LT(psnr(refined, render(size)), 30);
  scene.set_transform(ball, {.position = {0.2F, 0, 0}});
  EXPECT_EQ(frame(), render(size));
}

TEST(TracedPicture, DoesNotDependOnTheThreadCount) {
  const auto picture = [](int threads) {
    Engine engine({.backend = Backend::trace, .threads = threads});
    Scene scene(engine);
    fill_showroom(engine, scene);
    scene.add(Light{.casts_shadows = true, .radius = 0.1F});
    return engine.render_image(scene, {.samples = 2}, {101, 75});
  };
  EXPECT_EQ(picture(1), picture(5));
}

}  // namespace
}  // namespace daedal::test

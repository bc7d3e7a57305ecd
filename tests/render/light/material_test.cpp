// How bright materials are under lights and environments.
#include <cmath>
#include <numbers>

#include "render/light/on_paper.hpp"

namespace daedal::test {
namespace {

using Brightness = OnPaper;
INSTANTIATE_TEST_SUITE_P(On, Brightness, each_backend(), backend_name);

// The BRDF in appendix B of the glTF specification, times NL, for a grey surface that faces +Z.
double gltf_reflectance(const MaterialDesc& material, const glm::dvec3& view,
                        const glm::dvec3& light) {
  const glm::dvec3 half = glm::normalize(view + light);
  const double alpha2 = std::pow(material.roughness, 4);
  const double ggx = alpha2 / (std::numbers::pi * std::pow(half.z * half.z * (alpha2 - 1) + 1, 2));
  const auto lambda = [alpha2](double cos) {
    return (std::sqrt(1 + alpha2 * (1 - cos * cos) / (cos * cos)) - 1) / 2;
  };
  const double specular = ggx / (1 + lambda(view.z) + lambda(light.z)) / (4 * view.z * light.z);
  const auto fresnel = [&](double f0) { return f0 + (1 - f0) * std::pow(1 - dot(view, half), 5); };
  const double base = material.base_color.r;
  const double dielectric = std::lerp(base / std::numbers::pi, specular, fresnel(0.04));
  return std::lerp(dielectric, specular * fresnel(base), double{material.metallic}) * light.z;
}

glm::vec3 tilted_from_z(float angle) { return {sine(angle), 0, cosine(angle)}; }

TEST_P(Brightness, WhiteVanishesInAnEvenEnvironmentWhateverItsFinish) {
  const Mesh ball = engine.create(sphere(16).desc());
  for (int i = 0; i < 30; ++i) {
    const Material material = engine.create(MaterialDesc{.metallic = float(i / 5 % 3) / 2,
                                                         .roughness = float(i % 5) / 4,
                                                         .clearcoat = i < 15 ? 0.0F : 1.0F,
                                                         .clearcoat_roughness = 0.3F});
    scene.add({.mesh = ball,
               .material = material,
               .transform = {.position = {2 * (i % 5) - 4, 2 * (i / 5) - 5, 0}}});
  }
  view.camera.orthographic_height = 12;
  view.background = glm::vec3(0.5F);
  const std::vector<glm::vec3> even(8, glm::vec3(0.25F));
  const EnvironmentMap map = engine.create(EnvironmentMapDesc{.panorama = even, .size = {4, 2}});
  for (const Environment& furnace :
       {Environment{.sky_light = glm::vec3(0.5F), .ground_light = glm::vec3(0.5F)},
        Environment{.map = map, .map_intensity = 2}}) {
    scene.set_environment(furnace);
    const Image image = render({96, 96});
    for (const Pixel pixel : image.pixels()) ASSERT_TRUE(near_pixel(pixel, grey_pixel(0.5)));
  }
}

TEST_P(Brightness, AMattePlaneFollowsLambertsLaw) {
  add(rectangle().desc(), {.base_color = {0.8F, 0.4F, 0.2F, 1}, .specular = 0});
  scene.add(Light{.intensity = 2 * pi / 3, .direction = -tilted_from_z(pi / 3)});
  EXPECT_TRUE(near_pixel(render().at(4, 4), pixel_of(glm::vec3(0.8F, 0.4F, 0.2F) / 3.0F)));
}

TEST_P(Brightness, HighlightsFollowTheGltfSpecification) {
  const Material material = engine.create(MaterialDesc{});
  scene.add({.mesh = make_square(engine), .material = material});
  const Node sun = scene.add(Light{});
  Random random(7);
  for (int trial = 0; trial < 60; ++trial) {
    const MaterialDesc desc{.base_color = {glm::vec3(random.between(0.1F, 1)), 1},
                            .metallic = float(trial % 3) / 2,
                            .roughness = random.between(0.15F, 1)};
    const float angle = random.between(0, 1.3F);
    // Half of the trials look straight into the highlight's peak.
    const glm::vec3 to_light = tilted_from_z(trial % 2 == 0 ? -angle : random.between(-1.3F, 1.3F));
    const double reflectance = gltf_reflectance(desc, tilted_from_z(angle), to_light);
    engine.update(material, desc);
    scene.set_light(sun, {.intensity = float(0.6 / reflectance), .direction = -to_light});
    view.camera = Camera::looking_at(tilted_from_z(angle) * 5.0F, {0, 0, 0});
    view.camera.orthographic_height = 0.1F;
    EXPECT_TRUE(near_pixel(render().at(4, 4), grey_pixel(0.6))) << "trial " << trial;
  }
}

TEST_P(Brightness, AMirrorShowsEachSideOfAPanoramaWhereItLies) {
  // Red grows towards +X, green upwards and blue towards +Z.
  constexpr Size size{64, 32};
  std::vector<glm::vec3> panorama;
  for (int i = 0; i < size.width * size.height; ++i) {
    const glm::vec2 place = (glm::vec2(i % size.width, i / size.width) + 0.5F) / 32.0F * pi;
    panorama.push_back(heading_and_pitch(place.x - pi, pi / 2 - place.y) * glm::vec3(0, 0, -0.4F) +
                       0.5F);
  }
  scene.set_environment({.map = engine.create(EnvironmentMapDesc{panorama, size})});
  const Material material = engine.create(MaterialDesc{});
  const Node plate = scene.add({.mesh = make_square(engine), .material = material});
  view.camera.orthographic_height = 0.1F;
  Random random(3);
  for (int trial = 0; trial < 24; ++trial) {
    // The first lie on the folds of the map's square.
    const float heading = trial < 12 ? float(trial) * pi / 2 : random.between(-pi, pi);
    const glm::quat turn =
        heading_and_pitch(heading, trial < 4 ? pi / 2 : random.between(-1.5F, 1.5F));
    const glm::vec3 normal = turn * glm::vec3(0, 0, 1);
    scene.set_transform(plate, {.rotation = turn});
    view.camera.position = normal * 5.0F;
    view.camera.rotation = turn;
    engine.update(material, {.metallic = 1, .roughness = 0});
    EXPECT_TRUE(near_pixel(render().at(4, 4), pixel_of(normal * 0.4F + 0.5F), 2)) << trial;
    // A cosine lobe keeps two thirds of such a slope.
    engine.update(material, matte_white);
    EXPECT_TRUE(near_pixel(render().at(4, 4), pixel_of(normal * (0.8F / 3) + 0.5F))) << trial;
  }
}

TEST_P(Brightness, ASpotLightFadesBetweenItsCones) {
  add(rectangle().desc(), matte_white);
  scene.add(Light{.type = LightType::spot,
                  .position = {0, 0, 1},
                  .direction = {0, 0, -3},
                  .inner_cone_angle = 0.3F,
                  .outer_cone_angle = 0.7F});
  const Image image = render({41, 41});
  for (int x = 20; x < 41; ++x) {
    const double cos = 1 / std::hypot(1, (x - 20) * 2.0 / 41);
    const double fade =
        std::clamp((cos - std::cos(0.7)) / (std::cos(0.3) - std::cos(0.7)), 0.0, 1.0);
    EXPECT_TRUE(near_pixel(image.at(x, 20), grey_pixel(fade * fade * cos * cos * cos))) << x;
  }
}

TEST_P(Brightness, ManyLightsInTilesAddUp) {
  constexpr Size size{200, 150};
  add(rectangle({-2, -1}, {2, 1}).desc(), matte_white);
  Random random(5);
  std::vector<Light> lights;
  for (int i = 0; i < 70; ++i) {
    lights.push_back({.type = i % 3 == 0 ? LightType::spot : LightType::point,
                      .intensity = 0.02F,
                      .position = {random.between(-1.5F, 1.5F), random.between(-1.2F, 1.2F), 0.15F},
                      .direction = {random.between(-1, 1), random.between(-1, 1), -1},
                      .range = i % 9 == 0 ? infinity : random.between(0.2F, 0.6F)});
    scene.add(lights.back());
  }
  const auto light_at = [&lights](const glm::vec3& point) {
    double sum = 0;
    for (const Light& light : lights) {
      const double distance = glm::distance(point, light.position);
      const double cos =
          glm::dot(glm::normalize(light.direction), point - light.position) / distance;
      const double cone = std::max((cos - std::sqrt(0.5)) / (1 - std::sqrt(0.5)), 0.0);
      sum += light.intensity / pi * 0.15 / std::pow(distance, 3) *
             std::max(1 - std::pow(distance / light.range, 4), 0.0) *
             (light.type == LightType::spot ? cone * cone : 1);
    }
    return sum;
  };
  const Image image = render(size);
  for (int i = 0; i < size.width * size.height; i += 31) {
    const int x = i % size.width;
    const int y = i / size.width;
    const glm::vec3 point((glm::vec2(x, y) - glm::vec2(99.5F, 74.5F)) / glm::vec2(75, -75), 0);
    ASSERT_TRUE(near_pixel(image.at(x, y), grey_pixel(light_at(point)))) << x << ", " << y;
  }
}

TEST_P(Brightness, GlassPassesWhatItNeitherReflectsNorAbsorbs) {
  add(rectangle().desc(), unlit({0.8F, 0.8F, 0.8F, 1}), {.position = {0, 0, -2}});
  // Twice its size, so light goes one metre inside it, which is two attenuation distances.
  add(rectangle().desc(),
      {.base_color = {1, 1, 0.5F, 1},
       .roughness = 0,
       .transmission = 1,
       .thickness = 0.5F,
       .attenuation_color = {1, 0.5F, 1},
       .attenuation_distance = 0.5F},
      {.scale = glm::vec3(2)});
  EXPECT_TRUE(near_pixel(render().at(4, 4), pixel_of(glm::vec3(1, 0.25F, 0.5F) * 0.8F * 0.96F)));
}

TEST_P(Brightness, ThickGlassMovesWhatIsBehindItBySnellsLaw) {
  add(rectangle({0, -1}, {1, 1}).desc(), unlit({1, 1, 1, 1}), {.position = {0, 0, -3}});
  add(rectangle({-2, -1}, {2, 1}).desc(), {.roughness = 0, .transmission = 1, .thickness = 1},
      {.rotation = rotation_about({0, 1, 0}, pi / 4)});
  const Image image = render({64, 64});
  const double bend = std::numbers::pi / 4 - std::asin(std::sqrt(0.5) / 1.5);
  const int edge = 32 + static_cast<int>(32 * std::sin(bend));
  EXPECT_LT(image.at(edge - 2, 32).g, 5);
  EXPECT_GT(image.at(edge + 2, 32).g, 240);
}

}  // namespace
}  // namespace daedal::test

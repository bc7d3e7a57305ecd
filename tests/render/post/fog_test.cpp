// Fog, against Beer and Lambert's law summed in small steps.
#include <algorithm>
#include <cmath>

#include "render/light/on_paper.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

class Fogged : public OnPaper {
 protected:
  Fogged() { view.fog = {.density = 0.2F, .color = {0.2F, 0.4F, 0.8F}}; }

  [[nodiscard]] glm::vec3 seen(const glm::vec3& color, const glm::vec3& from,
                               const glm::vec3& to) const {
    constexpr int steps = 2000;
    double thickness = 0;
    for (int step = 0; step < steps; ++step) {
      const double y = from.y + (to.y - from.y) * (step + 0.5) / steps;
      thickness += view.fog.density * std::exp((view.fog.base - y) / view.fog.height);
    }
    const double visibility = std::exp(-thickness * glm::distance(from, to) / steps);
    return glm::mix(view.fog.color, color, static_cast<float>(visibility));
  }
};

// Both devices run the same shaders, which are slow to compile.
std::vector<Backend> native_and_one_device() {
  std::vector<Backend> backends = all_backends();
  backends.resize(std::min<std::size_t>(backends.size(), 2));
  return backends;
}
INSTANTIATE_TEST_SUITE_P(On, Fogged, testing::ValuesIn(native_and_one_device()), backend_name);

constexpr glm::vec3 orange_in_fog(1, 0.5F, 0);

TEST_P(Fogged, AWallFadesWithTheFogAlongEachRay) {
  add(rectangle({-20, -20}, {20, 20}).desc(), unlit({orange_in_fog, 1}), {.position = {0, 30, 0}});
  view.camera = {.position = {0, 30.5F, 4}, .view_angle = pi / 2};
  view.fog.base = 29.5F;
  for (const float height : {infinity, 50.0F, 1.5F}) {
    view.fog.height = height;
    const Image image = render({9, 9});
    for (int y = 0; y < 9; ++y) {
      const glm::vec3 point(8.0F / 9 * 3, 30.5F + 8.0F / 9 * static_cast<float>(4 - y), 0);
      const glm::vec3 expected = seen(orange_in_fog, view.camera.position, point);
      EXPECT_TRUE(near_pixel(image.at(7, y), pixel_of(expected))) << height << ", row " << y;
    }
  }
}

TEST_P(Fogged, AnOrthographicViewIsFoggedByDepthAlone) {
  set_even_light(0.5F);
  add(rectangle().desc(), matte_white);
  const Pixel expected = pixel_of(seen(glm::vec3(0.5F), {0, 0, 5}, {0, 0, 0}));
  EXPECT_TRUE(near_pixel(render().at(0, 0), expected));
  EXPECT_TRUE(near_pixel(render().at(4, 4), expected));
}

TEST_P(Fogged, TheSkyIsFoggedAsIfAtItsDistance) {
  view.camera = {.position = {0, 0.5F, 0}, .view_angle = pi / 2};
  view.background = orange_in_fog;
  EXPECT_TRUE(near_pixel(render().at(4, 0), pixel_of(view.fog.color)));
  view.fog.sky_distance = 0;
  EXPECT_TRUE(near_pixel(render().at(4, 0), pixel_of(orange_in_fog)));

  view.fog.height = 2;
  view.fog.sky_distance = infinity;
  const glm::vec3 far_up = glm::vec3(0, 8.0F / 9, -1) * 100.0F;
  for (const glm::vec3 sky : {orange_in_fog, glm::vec3(0, 1, 0)}) {
    const Image image = render({9, 9});
    EXPECT_TRUE(near_pixel(image.at(4, 0), pixel_of(seen(sky, view.camera.position, far_up))));
    EXPECT_TRUE(near_pixel(image.at(4, 8), pixel_of(view.fog.color)));
    scene.set_environment({.skybox = engine.create_skybox(Image({8, 4}, {0, 255, 0}))});
  }
  view.transparent = true;
  EXPECT_EQ(render().at(4, 7).a, 0);
}

TEST_P(Fogged, ABlendedPaneIsFoggedAtItsOwnDistance) {
  add(rectangle().desc(), unlit({1, 1, 1, 1}));
  add(rectangle().desc(),
      {.base_color = {orange_in_fog, 0.5F}, .unlit = true, .alpha_mode = AlphaMode::blend},
      {.position = {0, 0, 4}});
  const glm::vec3 eye(0, 0, 5);
  const glm::vec3 both = seen(glm::vec3(1), eye, {0, 0, 0}) + seen(orange_in_fog, eye, {0, 0, 4});
  EXPECT_TRUE(near_pixel(render().at(4, 4), pixel_of(both * 0.5F)));
}

TEST_P(Fogged, WhatShowsThroughClearGlassIsFoggedOnce) {
  add(rectangle().desc(), unlit({orange_in_fog, 1}));
  const Pixel without_glass = render().at(4, 4);
  add(rectangle().desc(), {.roughness = 0, .ior = 1, .transmission = 1}, {.position = {0, 0, 2}});
  EXPECT_TRUE(near_pixel(render().at(4, 4), without_glass));
}

TEST(Fog, NumbersOutOfRangeAreRefusedByName) {
  Stage stage(Backend::native);
  for (const auto& [fog, words] : {std::pair{Fog{.density = -1}, "density"},
                                   {Fog{.color = glm::vec3(infinity)}, "colour"},
                                   {Fog{.height = 0}, "height"},
                                   {Fog{.base = infinity}, "base"},
                                   {Fog{.sky_distance = std::nanf("")}, "sky distance"}}) {
    stage.view.fog = fog;
    EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, words, [&] { stage.render(); }));
  }
}

}  // namespace
}  // namespace daedal::test

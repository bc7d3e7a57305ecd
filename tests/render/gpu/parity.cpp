// The comparison of two back ends, and props for it.
#include "render/gpu/parity.hpp"

#include <algorithm>
#include <daedal/comparison.hpp>

#include "support/support.hpp"

namespace daedal::test {
namespace {

Image draw_for_parity(Backend backend, const std::function<void(Stage&)>& build, Size size) {
  constexpr double most_agreement_with_nothing = 30;
  Stage stage(backend);
  stage.view = {.camera = Camera::looking_at({0.7F, 1.1F, 2.9F}, {0, 0, 0}),
                .background = {0.02F, 0.03F, 0.05F},
                .shadow_map_side = 256};
  const Image empty = stage.render(size);
  build(stage);
  Image picture = stage.render(size);
  EXPECT_LT(psnr(picture, empty), most_agreement_with_nothing) << "the scene shows too little";
  return picture;
}

Image alpha_as_grey(Image image) {
  for (Pixel& pixel : image.pixels()) pixel = {pixel.a, pixel.a, pixel.a};
  return image;
}

}  // namespace

void expect_parity(const std::function<void(Stage&)>& build, const ParityDesc& desc) {
  const Image native = draw_for_parity(Backend::native, build, desc.size);
  std::string name = testing::UnitTest::GetInstance()->current_test_info()->name() + desc.name;
  std::ranges::replace(name, '/', '-');
  for (const Backend backend : desc.on_hybrid ? with_hybrid(gpu_backends()) : gpu_backends()) {
    const Image picture = draw_for_parity(backend, build, desc.size);
    const double agreement =
        std::min(psnr(native, picture), psnr(alpha_as_grey(native), alpha_as_grey(picture)));
    const std::string suffix = "-" + name_of_backend(backend);
    testing::Test::RecordProperty("decibels" + desc.name + suffix, std::to_string(agreement));
    if (agreement >= desc.least_agreement) continue;
    native.save(name + "-native.png");
    picture.save(name + suffix + ".png");
    ADD_FAILURE() << name << "-native.png and " << suffix << ".png agree to only " << agreement
                  << " dB";
  }
}

void add_sun(Stage& stage, float intensity, bool casts_shadows) {
  stage.scene.add(Light{.color = {1, 0.9F, 0.8F},
                        .intensity = intensity,
                        .direction = {-1, -2, -2},
                        .casts_shadows = casts_shadows});
}

void add_environment_map(Stage& stage) {
  constexpr Size size{16, 8};
  Random random(11);
  std::vector<glm::vec3> panorama(std::size_t{size.width} * size.height);
  for (glm::vec3& light : panorama) {
    light = random_vector(random, 0, 0.6F);
    if (random.below(12) == 0) light *= 12.0F;
  }
  const EnvironmentMap map = stage.engine.create(EnvironmentMapDesc{panorama, size});
  stage.scene.set_environment({.map = map, .map_intensity = 0.8F});
}

Texture normal_map(Stage& stage) {
  return stage.engine.create(bumps(64), {.color_space = ColorSpace::linear});
}

Transform at(float x, float y, float z, float scale) {
  return {.position = {x, y, z}, .scale = glm::vec3(scale)};
}

Transform floor_of_radius(float radius) {
  return {{0, -1, 0}, rotation_about({1, 0, 0}, -pi / 2), glm::vec3(radius)};
}

glm::vec3 random_vector(Random& random, float low, float high) {
  return {random.between(low, high), random.between(low, high), random.between(low, high)};
}

std::vector<glm::vec4> random_colors(std::size_t count) {
  Random random(3);
  std::vector<glm::vec4> colors(count);
  for (glm::vec4& color : colors) {
    for (int channel = 0; channel < 4; ++channel) color[channel] = random.between(0, 1);
  }
  return colors;
}

}  // namespace daedal::test

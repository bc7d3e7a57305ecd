// Each effect in examples/effects, on a ball whose shadow falls on a floor.
#include <daedal/comparison.hpp>

#include "parity/agreement.hpp"
#include "support/shapes.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

constexpr Size effect_picture_size{480, 270};

Drawing draw_ball(Engine& engine, Effect effect) {
  Scene scene(engine);
  scene.add({.mesh = make_ball(engine, 48),
             .material = engine.create(MaterialDesc{.roughness = 0.5F, .effect = effect})});
  scene.add({.mesh = make_square(engine),
             .transform = {{0, -1, 0}, rotation_about({1, 0, 0}, -pi / 2), glm::vec3(3)}});
  scene.add(Light{.direction = {-1, -2, -1}, .casts_shadows = true});
  scene.set_time(1.3);
  const View view{.camera = Camera::looking_at({0.6F, 0.9F, 2.3F}, {0, -0.1F, 0})};
  return draw_with_depth(engine, scene, view, effect_picture_size);
}

TEST(Effects, EveryExampleShowsTheSameOnEveryBackEnd) {
  std::vector<Engine> engines = start_every_backend();
  const Drawing plain = draw_ball(engines.front(), {});
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(DAEDAL_EXAMPLE_EFFECTS)) {
    const std::filesystem::path& file = entry.path();
    if (file.extension() != ".glsl") continue;
    ++count;
    const Drawing native = draw_ball(engines.front(), engines.front().load_effect(file));
    EXPECT_LT(psnr(native.picture, plain.picture), 30) << file << " changes too little";
    for (Engine& engine : std::span(engines).subspan(1)) {
      expect_agreement(native, draw_ball(engine, engine.load_effect(file)), engine.info().backend,
                       file.stem(), least_decibels);
    }
  }
  EXPECT_GE(count, 3);
}

}  // namespace
}  // namespace daedal::test

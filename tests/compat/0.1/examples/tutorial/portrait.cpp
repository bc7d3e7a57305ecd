// Draws five moments of the penguin's stride into portrait.png.
#include <daedal/daedal.hpp>

#include "penguin.hpp"

int main() {
  daedal::Engine engine;
  daedal::Scene scene(engine);
  scene.set_environment({.map = engine.studio_environment_map()});

  const daedal::Model model = create_penguin(engine);
  for (const float place : {-2.0F, -1.0F, 0.0F, 1.0F, 2.0F}) {
    const daedal::Node penguin = scene.add(model);
    scene.set_transform(penguin, {.position = {place, 0, 0},
                                  .rotation = daedal::rotation_about({0, 1, 0}, -0.5F * place)});
    scene.play(penguin, "Walk", {.start = 0.3 + 0.1 * place});
  }

  daedal::View view{.camera = daedal::Camera::looking_at({0, 1.5F, 8}, {0, 0.55F, 0}),
                    .background = daedal::from_srgb({0.8F, 0.89F, 0.97F}),
                    .samples = 4};
  view.camera.view_angle = daedal::radians(10);
  engine.render_image(scene, view, {1280, 340}).save("portrait.png");
}

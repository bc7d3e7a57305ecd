// Draws a running fox to fox.png. It needs Fox.glb, from Khronos's glTF sample assets.
#include <daedal/daedal.hpp>

int main() {
  daedal::Engine engine;
  daedal::Scene scene(engine);
  const daedal::Node fox = scene.add(engine.load_model("Fox.glb"));
  scene.play(fox, "Run");
  scene.add(daedal::Light{.direction = {-1, -2, -1}, .casts_shadows = true});
  scene.advance(0.4);
  const daedal::View view{.camera = daedal::Camera::framing(scene.bounds())};
  engine.render_image(scene, view, {1280, 720}).save("fox.png");
}

// Walks through a model, with gravity and collision: example-walk [MODEL]. Without one it builds a
// courtyard.
//
// The mouse looks around, W, A, S and D walk, Space jumps, B goes to the next back end, and Escape
// quits.
#include <algorithm>
#include <cstdio>
#include <daedal/daedal.hpp>
#include <daedal/window.hpp>
#include <optional>

namespace {

// A person as a capsule, who climbs stairs and slopes, and falls off edges.
class Walker {
 public:
  explicit Walker(const glm::vec3& feet) { body_.position = feet + glm::vec3(0, body_.radius, 0); }

  void tick(const daedal::Scene& scene, const daedal::Input& input, float seconds) {
    // The free camera tells where the keys would take it; the scene says how far the body gets.
    look_.position = {};
    look_.update(input, seconds);
    const glm::vec3 stride(look_.position.x, 0, look_.position.z);
    if (stands_ && input.pressed[daedal::Key::space]) rise_ = jump_speed;
    rise_ -= gravity * seconds;

    // Up by a step, along, and down again.
    const float height = body_.position.y;
    const float lift = (stands_ ? step_height : 0) + std::max(rise_ * seconds, 0.0F);
    body_.position = scene.slide(body_, {0, lift, 0}).position;
    body_.position = scene.slide(body_, stride).position;
    const glm::vec3 drop(0, std::min(height + rise_ * seconds - body_.position.y, 0.0F), 0);
    const std::optional<daedal::Hit> ground = scene.sweep(body_, drop);
    stands_ = ground && ground->normal.y > steepest_ground;
    if (stands_) {
      body_.position.y -= ground->distance;
      rise_ = 0;
    } else {
      body_.position = scene.slide(body_, drop).position;
    }
  }

  [[nodiscard]] daedal::Camera camera() const {
    daedal::Camera camera = look_.camera();
    camera.position = body_.position + body_.axis;
    return camera;
  }

 private:
  static constexpr float gravity = 9.81F;
  static constexpr float jump_speed = 4;
  static constexpr float step_height = 0.25F;
  static constexpr float steepest_ground = 0.3F;  // The y of its normal.

  daedal::Capsule body_{.radius = 0.3F, .axis = {0, 1.3F, 0}};
  daedal::FreeLook look_{.speed = 3};
  float rise_ = 0;  // Metres a second.
  bool stands_ = false;
};

void build_courtyard(daedal::Engine& engine, daedal::Scene& scene) {
  const daedal::Mesh block = engine.create_shape({.type = daedal::ShapeType::box});
  const auto add = [&](const daedal::MaterialDesc& material, glm::vec3 middle, glm::vec3 size) {
    scene.add({.mesh = block,
               .material = engine.create(material),
               .transform = {.position = middle, .scale = size}});
  };
  const daedal::MaterialDesc sandstone{.base_color = {0.7F, 0.55F, 0.38F, 1}};
  const daedal::MaterialDesc brick{.base_color = {0.55F, 0.2F, 0.12F, 1}};
  add({.base_color = {0.3F, 0.32F, 0.3F, 1}, .roughness = 0.15F}, {0, -0.5F, 0}, {24, 1, 24});
  for (const float side : {-1.0F, 1.0F}) {
    add(brick, {side * 12, 1.5F, 0}, {0.5F, 3, 24});
    add(brick, {0, 1.5F, side * 12}, {23.5F, 3, 0.5F});
    for (const float z : {-9.0F, -6.0F, -3.0F, 0.0F})
      add(sandstone, {side * 5, 2, z}, {0.6F, 4, 0.6F});
    add(sandstone, {side * 5, 4.2F, -4.5F}, {0.9F, 0.4F, 10.5F});
  }
  for (int step = 0; step < 8; ++step) {
    const auto number = static_cast<float>(step);
    add(sandstone, {0, 0.09F + number * 0.18F, -8 + number * -0.2F}, {4, 0.18F, 7 - number * 0.4F});
  }
  add({.base_color = {0.6F, 0.9F, 1, 1}, .roughness = 0, .transmission = 1, .thickness = 1},
      {2.5F, 0.6F, -2}, glm::vec3(1.2F));
}

}  // namespace

int main(int argc, char** argv) try {
  daedal::Engine engine;
  daedal::Scene scene(engine);
  if (argc > 1) {
    scene.add(engine.load_model(argv[1]));
  } else {
    build_courtyard(engine, scene);
  }
  scene.add(daedal::Light{.direction = {-2, -3, -1}, .casts_shadows = true, .radius = 0.02F});
  scene.set_environment({.sky_light = {0.35F, 0.45F, 0.6F}, .ground_light = glm::vec3(0.15F)});

  // It starts on the first surface under the middle, and again if it falls out of the model.
  const daedal::Bounds bounds = scene.bounds();
  glm::vec3 start = (bounds.min + bounds.max) / 2.0F;
  const daedal::Ray down{.origin = start, .direction = {0, -1, 0}};
  if (const std::optional<daedal::Hit> floor = scene.cast(down)) start = floor->point;
  Walker walker(start);

  daedal::Window window(engine, {.title = "Walk"});
  window.set_mouse_captured(true);
  glm::vec3 eye_before = walker.camera().position;
  const auto tick = [&](const daedal::Input& input, double seconds) {
    if (input.pressed[daedal::Key::escape]) window.close();
    if (input.pressed[daedal::Key::b]) window.cycle_backend();
    if (walker.camera().position.y < bounds.min.y - 20) walker = Walker(start);
    eye_before = walker.camera().position;
    walker.tick(scene, input, static_cast<float>(seconds));
  };
  const auto frame = [&](float blend) {
    daedal::Camera camera = walker.camera();
    camera.position = glm::mix(eye_before, camera.position, blend);
    window.render(scene, {.camera = camera, .background = {0.35F, 0.55F, 0.9F}});
  };
  daedal::Host(window).run(tick, frame);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

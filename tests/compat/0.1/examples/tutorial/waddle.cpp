// The arrow keys walk a penguin through the woods. `waddle FILE.png` needs no window.
#include <cstdio>
#include <daedal/daedal.hpp>
#include <daedal/window.hpp>

#include "penguin.hpp"
#include "woods.hpp"

namespace {

using daedal::Key;

class Player {
 public:
  Player(daedal::Engine& engine, daedal::Scene& scene)
      : scene_(scene), node_(scene.add(create_penguin(engine))) {}

  void tick(const daedal::Keys& held, double seconds) {
    const glm::vec3 way(held[Key::right] - held[Key::left], 0, held[Key::down] - held[Key::up]);
    const bool walks = way != glm::vec3(0);
    if (walks && !walked_) scene_.play(node_, "Walk", {.fade = 0.1F});
    if (walked_ && !walks) scene_.stop(node_, 0.2F);
    scene_.advance(seconds);
    walked_ = walks;
    before_ = now_;
    if (!walks) return;

    const auto time = static_cast<float>(seconds);
    const auto facing = daedal::rotation_about({0, 1, 0}, daedal::arc_tangent(way.x, way.z));
    now_ = daedal::interpolate(now_, {.position = now_.position, .rotation = facing}, 10 * time);
    const daedal::Capsule body{.position = now_.position + glm::vec3(0, 0.6F, 0), .radius = 0.35F};
    now_.position = scene_.slide(body, glm::normalize(way) * 1.2F * time, node_).position;
    now_.position.y = 0;
  }

  // Puts the penguin between its last two places, and returns a view of it.
  daedal::View prepare_frame(float blend) {
    const daedal::Transform place = daedal::interpolate(before_, now_, blend);
    scene_.set_transform(node_, place);
    const glm::vec3 middle = place.position + glm::vec3(0, 0.55F, 0);
    const glm::vec3 sky = daedal::from_srgb({0.72F, 0.84F, 0.98F});
    return {.camera = daedal::Camera::looking_at(middle + glm::vec3(0, 0.35F, 2.2F), middle),
            .background = sky,
            .samples = 4,
            .shadow_distance = 25,
            .fog = {.density = 0.015F, .color = sky}};
  }

 private:
  daedal::Scene& scene_;
  daedal::Node node_;
  daedal::Transform before_;
  daedal::Transform now_;
  bool walked_ = false;
};

}  // namespace

int main(int argc, char** argv) try {
  daedal::Engine engine;
  daedal::Scene scene(engine);
  add_woods(engine, scene);
  Player player(engine, scene);

  if (argc > 1) {
    daedal::Keys held;
    held.set(Key::down);
    held.set(Key::right);
    for (int tick = 0; tick < 45; ++tick) player.tick(held, 1.0 / 60);
    engine.render_image(scene, player.prepare_frame(1), {1280, 640}).save(argv[1]);
    return 0;
  }

  daedal::Window window(engine, {.title = "Waddle"});
  const auto tick = [&](const daedal::Input& input, double seconds) {
    if (input.pressed[Key::escape]) window.close();
    player.tick(input.held, seconds);
  };
  const auto frame = [&](float blend) { window.render(scene, player.prepare_frame(blend)); };
  daedal::Host(window).run(tick, frame);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}

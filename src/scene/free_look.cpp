// The first-person camera controller.
#include <algorithm>
#include <cmath>
#include <daedal/input.hpp>
#include <glm/geometric.hpp>

namespace daedal {
namespace {

constexpr float key_turn_speed = pi / 2.0F;  // Radians a second.
constexpr float hurry_factor = 3.0F;

// -1, 0 or 1: opposite keys cancel.
float axis(const Keys& held, Key negative, Key positive) {
  return (held[positive] ? 1.0F : 0.0F) - (held[negative] ? 1.0F : 0.0F);
}

}  // namespace

void FreeLook::update(const Input& input, double seconds) {
  const Keys& held = input.held;
  const auto time = static_cast<float>(seconds);

  const glm::vec2 arrows(axis(held, Key::left, Key::right), axis(held, Key::up, Key::down));
  const glm::vec2 turn = input.mouse_motion * sensitivity + arrows * (key_turn_speed * time);
  heading = std::remainder(heading + turn.x, 2.0F * pi);  // Exact, so the same everywhere.
  pitch = std::clamp(pitch - turn.y, -pi / 2.0F, pi / 2.0F);

  const glm::vec3 in_view(axis(held, Key::a, Key::d), 0.0F, axis(held, Key::w, Key::s));
  const glm::vec3 way = heading_and_pitch(heading, pitch) * in_view +
                        glm::vec3(0.0F, axis(held, Key::q, Key::e), 0.0F);
  // Two keys together are no faster than one.
  const float distance = speed * (held[Key::shift] ? hurry_factor : 1.0F) * time;
  position += way * (distance / std::max(glm::length(way), 1.0F));
}

Camera FreeLook::camera() const {
  return {.position = position, .rotation = heading_and_pitch(heading, pitch)};
}

}  // namespace daedal

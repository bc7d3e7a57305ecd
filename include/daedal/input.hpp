// The keyboard and mouse, and a camera that follows them. None of it needs a window.
#pragma once

#include <bitset>
#include <cstddef>
#include <daedal/camera.hpp>
#include <daedal/math.hpp>

namespace daedal {

/// A key by its position, named after what a US keyboard has there; or a mouse button.
enum class Key {
  // clang-format off
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
  left, right, up, down, page_up, page_down, home, end, insert, forward_delete,
  space, enter, escape, tab, backspace, shift, control, alt,
  minus, equals, left_bracket, right_bracket, backslash, semicolon, apostrophe, grave,
  comma, period, slash,
  mouse_left, mouse_middle, mouse_right,
  // clang-format on
};

/// A set of keys.
class Keys {
 public:
  /// Whether it holds a key.
  [[nodiscard]] bool operator[](Key key) const { return bits_[static_cast<std::size_t>(key)]; }
  /// Adds or removes a key, as a scripted player would.
  void set(Key key, bool value = true) { bits_.set(static_cast<std::size_t>(key), value); }
  /// Adds the keys of another set.
  Keys& operator|=(const Keys& other) {
    bits_ |= other.bits_;
    return *this;
  }

 private:
  std::bitset<256> bits_;
};

/// What the user is doing, and has done since the last look.
struct Input {
  /// Keys that are down.
  Keys held{};
  /// Keys that went down, without auto-repeat.
  Keys pressed{};
  /// Raw mouse movement in counts, rightwards and downwards.
  glm::vec2 mouse_motion{0.0F};
  /// Wheel notches away from the user.
  float wheel = 0.0F;
  /// Where the mouse points, in pixels from the picture's top left corner.
  glm::vec2 pointer{0.0F};
};

/// A first-person camera with no roll. The mouse and the arrow keys look around, W, A, S and D
/// move, E and Q rise and sink, and Shift hurries.
struct FreeLook {
  /// In the world.
  glm::vec3 position{0.0F};
  /// Radians, as for `heading_and_pitch`.
  float heading = 0.0F;
  float pitch = 0.0F;
  /// Metres a second.
  float speed = 1.5F;
  /// Radians for each count of the mouse.
  float sensitivity = 0.0025F;

  /// Looks and moves for `seconds`.
  void update(const Input& input, double seconds);
  /// A default camera in this place and direction.
  [[nodiscard]] Camera camera() const;
};

}  // namespace daedal

// Naming SDL's keys, and adding up what the user does.
#include "platform/sdl/input_tracker.hpp"

#include <SDL_events.h>

#include <optional>
#include <utility>

namespace daedal {
namespace {

std::optional<Key> key_at(int scancode) {
  const auto within = [&](int first, int last) { return first <= scancode && scancode <= last; };
  const auto counting_from = [&](Key key, int first) {
    return static_cast<Key>(static_cast<int>(key) + scancode - first);
  };
  if (within(SDL_SCANCODE_A, SDL_SCANCODE_Z)) return counting_from(Key::a, SDL_SCANCODE_A);
  if (within(SDL_SCANCODE_1, SDL_SCANCODE_9)) return counting_from(Key::digit1, SDL_SCANCODE_1);
  if (within(SDL_SCANCODE_F1, SDL_SCANCODE_F12)) return counting_from(Key::f1, SDL_SCANCODE_F1);
  // clang-format off
  switch (scancode) {
    case SDL_SCANCODE_0: return Key::digit0;
    case SDL_SCANCODE_LEFT: return Key::left;
    case SDL_SCANCODE_RIGHT: return Key::right;
    case SDL_SCANCODE_UP: return Key::up;
    case SDL_SCANCODE_DOWN: return Key::down;
    case SDL_SCANCODE_PAGEUP: return Key::page_up;
    case SDL_SCANCODE_PAGEDOWN: return Key::page_down;
    case SDL_SCANCODE_HOME: return Key::home;
    case SDL_SCANCODE_END: return Key::end;
    case SDL_SCANCODE_INSERT: return Key::insert;
    case SDL_SCANCODE_DELETE: return Key::forward_delete;
    case SDL_SCANCODE_SPACE: return Key::space;
    case SDL_SCANCODE_RETURN: case SDL_SCANCODE_KP_ENTER: return Key::enter;
    case SDL_SCANCODE_ESCAPE: return Key::escape;
    case SDL_SCANCODE_TAB: return Key::tab;
    case SDL_SCANCODE_BACKSPACE: return Key::backspace;
    case SDL_SCANCODE_MINUS: return Key::minus;
    case SDL_SCANCODE_EQUALS: return Key::equals;
    case SDL_SCANCODE_LEFTBRACKET: return Key::left_bracket;
    case SDL_SCANCODE_RIGHTBRACKET: return Key::right_bracket;
    case SDL_SCANCODE_BACKSLASH: return Key::backslash;
    case SDL_SCANCODE_SEMICOLON: return Key::semicolon;
    case SDL_SCANCODE_APOSTROPHE: return Key::apostrophe;
    case SDL_SCANCODE_GRAVE: return Key::grave;
    case SDL_SCANCODE_COMMA: return Key::comma;
    case SDL_SCANCODE_PERIOD: return Key::period;
    case SDL_SCANCODE_SLASH: return Key::slash;
    case SDL_SCANCODE_LSHIFT: case SDL_SCANCODE_RSHIFT: return Key::shift;
    case SDL_SCANCODE_LCTRL: case SDL_SCANCODE_RCTRL: return Key::control;
    case SDL_SCANCODE_LALT: case SDL_SCANCODE_RALT: return Key::alt;
    default: return std::nullopt;
  }
  // clang-format on
}

std::optional<Key> key_of_button(int button) {
  if (button == SDL_BUTTON_LEFT) return Key::mouse_left;
  if (button == SDL_BUTTON_MIDDLE) return Key::mouse_middle;
  if (button == SDL_BUTTON_RIGHT) return Key::mouse_right;
  return std::nullopt;
}

}  // namespace

void InputTracker::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      handle_key(event.key);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (const std::optional<Key> key = key_of_button(event.button.button); key && has_focus_) {
        set_key(*key, event.type == SDL_MOUSEBUTTONDOWN);
      }
      break;
    case SDL_MOUSEMOTION:
      input_.pointer = {event.motion.x, event.motion.y};
      if (!std::exchange(ignores_next_motion_, false) && has_focus_) {
        input_.mouse_motion += glm::vec2(event.motion.xrel, event.motion.yrel);
      }
      break;
    case SDL_MOUSEWHEEL:
      input_.wheel += event.wheel.preciseY;
      break;
    case SDL_WINDOWEVENT:
      handle_window_event(event.window.event);
      break;
    default:
      break;
  }
}

void InputTracker::change_window() {
  inherited_ |= input_.held;
  doubtful_ = {};
  handle_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
}

// A new window cannot tell an inherited key's first auto-repeat from a new press. What follows
// can: a further repeat, or the release.
void InputTracker::handle_key(const SDL_KeyboardEvent& event) {
  const std::optional<Key> key = key_at(event.keysym.scancode);
  if (!key) return;
  const bool is_down = event.type == SDL_KEYDOWN;
  if (doubtful_[*key] && !is_down) input_.pressed.set(*key);
  doubtful_.set(*key, inherited_[*key] && is_down && event.repeat == 0);
  inherited_.set(*key, false);
  if (doubtful_[*key]) input_.held.set(*key);
  if (event.repeat == 0) set_scancode(event.keysym.scancode, is_down);
}

Input InputTracker::take() {
  return std::exchange(input_, {.held = input_.held, .pointer = input_.pointer});
}

void InputTracker::set_key(Key key, bool is_down) {
  if (is_down && !input_.held[key]) input_.pressed.set(key);
  input_.held.set(key, is_down);
}

void InputTracker::set_scancode(int scancode, bool is_down) {
  const std::optional<Key> key = key_at(scancode);
  if (!key) return;
  scancodes_down_[scancode] = is_down;
  for (int twin = 0; twin < static_cast<int>(scancodes_down_.size()); ++twin) {
    if (scancodes_down_[twin] && key_at(twin) == key) is_down = true;
  }
  set_key(*key, is_down);
}

void InputTracker::handle_window_event(int event) {
  if (event == SDL_WINDOWEVENT_FOCUS_GAINED) {
    has_focus_ = true;
    ignore_next_motion();
  } else if (event == SDL_WINDOWEVENT_FOCUS_LOST) {
    has_focus_ = false;
    input_.held = {};
    scancodes_down_.reset();
  } else if (event == SDL_WINDOWEVENT_ENTER) {
    ignore_next_motion();
  }
}

}  // namespace daedal

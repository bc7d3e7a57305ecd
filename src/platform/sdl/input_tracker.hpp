// From one window's SDL events to `Input`.
#pragma once

#include <bitset>
#include <daedal/input.hpp>

union SDL_Event;

namespace daedal {

class InputTracker {
 public:
  void handle(const SDL_Event& event);
  // The next motion would measure from wherever the pointer was last seen, and so be a jump.
  void ignore_next_motion() { ignores_next_motion_ = true; }
  // The input since the last call.
  Input take();

 private:
  void set_key(Key key, bool is_down);
  void set_scancode(int scancode, bool is_down);
  void handle_window_event(int event);

  Input input_;
  std::bitset<512> scancodes_down_;  // Some keys, such as Shift, are on a keyboard twice.
  bool has_focus_ = false;
  bool ignores_next_motion_ = true;
};

}  // namespace daedal

// From one window's SDL events to `Input`.
#pragma once

#include <bitset>
#include <daedal/input.hpp>

union SDL_Event;
struct SDL_KeyboardEvent;

namespace daedal {

class InputTracker {
 public:
  void handle(const SDL_Event& event);
  // The next motion would measure from wherever the pointer was last seen, and so be a jump.
  void ignore_next_motion() { ignores_next_motion_ = true; }
  // Another window takes this one's place. Keys that are down will seem to be pressed in it.
  void change_window();
  // The input since the last call.
  Input take();

 private:
  void set_key(Key key, bool is_down);
  void handle_key(const SDL_KeyboardEvent& event);
  void set_scancode(int scancode, bool is_down);
  void handle_window_event(int event);

  Input input_;
  std::bitset<512> scancodes_down_;  // Some keys, such as Shift, are on a keyboard twice.
  // Keys that were down in the window before, and of those, the ones that are down in this.
  Keys inherited_;
  Keys doubtful_;
  bool has_focus_ = false;
  bool ignores_next_motion_ = true;
};

}  // namespace daedal

// When the host loop ticks, draws and sleeps. Times are seconds, on a clock that the caller reads.
#pragma once

#include <daedal/window.hpp>

namespace daedal {

class HostTiming {
 public:
  HostTiming(const HostDesc& desc, double now);

  [[nodiscard]] double tick_seconds() const { return tick_seconds_; }
  // Begins a frame, and adds the time since the last one to what the simulation owes.
  void begin_frame(double now);
  // Takes one tick off that debt, if it is owed.
  bool take_tick();
  // How much of the next tick has passed, from 0 to 1.
  [[nodiscard]] float blend() const;
  // Ends a frame, and returns how long to sleep in order to keep to `frame_rate`.
  double end_frame(double now, double frame_rate);

 private:
  double tick_seconds_;
  double max_catch_up_;
  double frame_began_;
  double frame_due_;  // When it should have begun. Counting from here, late wakes do not add up.
  double planned_sleep_ = 0.0;
  double owed_ = 0.0;
};

// Keeps input from the frame that polled it until a tick takes it.
class PendingInput {
 public:
  void add(const Input& input);
  // Presses and motion are taken once; what is held stays so.
  Input take();

 private:
  Input input_;
};

}  // namespace daedal

// The arithmetic of fixed ticks, and the input that waits for them.
#include "engine/host_timing.hpp"

#include <algorithm>
#include <utility>

namespace daedal {

HostTiming::HostTiming(const HostDesc& desc, double now)
    : tick_seconds_(1.0 / desc.tick_rate),
      max_catch_up_(desc.max_catch_up),
      frame_began_(now),
      frame_due_(now) {}

void HostTiming::begin_frame(double now) {
  // A sleep that the loop chose is no stall, however low the frame rate.
  owed_ += std::min(now - frame_began_, planned_sleep_ + max_catch_up_);
  frame_began_ = now;
}

bool HostTiming::take_tick() {
  if (owed_ < tick_seconds_) return false;
  owed_ -= tick_seconds_;
  return true;
}

float HostTiming::blend() const { return static_cast<float>(owed_ / tick_seconds_); }

double HostTiming::end_frame(double now, double frame_rate) {
  frame_due_ = std::max(frame_due_ + 1.0 / frame_rate, now);
  planned_sleep_ = frame_due_ - now;
  return planned_sleep_;
}

void PendingInput::add(const Input& input) {
  input_.held = input.held;
  input_.pressed |= input.pressed;
  input_.mouse_motion += input.mouse_motion;
  input_.wheel += input.wheel;
  input_.pointer = input.pointer;
}

Input PendingInput::take() {
  return std::exchange(input_, {.held = input_.held, .pointer = input_.pointer});
}

}  // namespace daedal

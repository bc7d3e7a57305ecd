// The host's loop, over any window and clock, so that tests can run it on made-up time.
#pragma once

#include <algorithm>
#include <daedal/window.hpp>

#include "engine/host_timing.hpp"

namespace daedal {

// `clock.now()` and `clock.sleep(time)` are in seconds.
template <typename AnyWindow, typename Clock>
void run_host_loop(AnyWindow& window, Clock& clock, const HostDesc& desc, const Host::Tick& tick,
                   const Host::Frame& frame) {
  HostTiming timing(desc, clock.now());
  PendingInput input;
  while (true) {
    input.add(window.poll());
    timing.begin_frame(clock.now());
    while (window.is_open() && timing.take_tick()) tick(input.take(), timing.tick_seconds());
    if (!window.is_open()) return;
    if (!window.is_minimized()) frame(timing.blend());

    double frame_rate = desc.frame_rate > 0.0 ? desc.frame_rate : window.refresh_rate();
    if (window.is_minimized() || !window.is_focused()) {
      frame_rate = std::min(frame_rate, desc.background_frame_rate);
    }
    clock.sleep(timing.end_frame(clock.now(), frame_rate));
  }
}

}  // namespace daedal

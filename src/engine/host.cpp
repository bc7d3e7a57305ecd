// The public host: the loop on a real window and the real clock.
#include <chrono>
#include <daedal/window.hpp>
#include <thread>

#include "core/fail.hpp"
#include "engine/host_loop.hpp"

namespace daedal {
namespace {

struct RealClock {
  using Seconds = std::chrono::duration<double>;

  static double now() {
    return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
  }
  static void sleep(double seconds) { std::this_thread::sleep_for(Seconds(seconds)); }
};

// Wide enough for any use, and narrow enough that the loop neither stands still nor never ends.
void check_range(std::string_view name, double value) {
  constexpr double least = 1.0e-3;
  constexpr double most = 1.0e6;
  if (value >= least && value <= most) return;
  fail(ErrorKind::invalid_argument, "a host's {} must be from {} to {}, not {}", name, least, most,
       value);
}

}  // namespace

Host::Host(Window& window, const HostDesc& desc) : window_(&window), desc_(desc) {
  check_range("tick_rate", desc.tick_rate);
  if (desc.frame_rate != 0.0) check_range("frame_rate", desc.frame_rate);
  check_range("background_frame_rate", desc.background_frame_rate);
  check_range("max_catch_up", desc.max_catch_up);
}

void Host::run(const Tick& tick, const Frame& frame) {
  if (!tick || !frame)
    fail(ErrorKind::invalid_argument, "a host needs a tick and a frame function");
  RealClock clock;
  run_host_loop(*window_, clock, desc_, tick, frame);
}

}  // namespace daedal

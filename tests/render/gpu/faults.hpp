// Real devices that are lost on cue.
#pragma once

#include <daedal/engine.hpp>
#include <deque>
#include <string>

namespace daedal::test {

struct Faults {
  // Puts the engine on `backend`, with devices that obey this. Theirs count as hardware GPUs.
  void inject(Engine& engine, Backend backend);

  // Names of a device's functions. The next call of the first loses the device, and so on.
  std::deque<std::string> losses;
  bool refuses_to_start = false;
  std::uint32_t most_instances = 0;  // In one draw call.
  int devices_made = 0;
};

}  // namespace daedal::test

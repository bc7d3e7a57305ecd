// One way of drawing a workload, and its stopwatch.
#pragma once

#include <array>
#include <span>

#include "workloads.hpp"

namespace daedal::bench {

enum class Readback {
  direct,     // Each frame is read before the next begins.
  pipelined,  // Each frame is read after the next is submitted, so a driver can overlap them.
};

class Runner {
 public:
  Runner(const Workload& workload, const EngineDesc& desc, Readback readback);

  // Starts the workload again.
  void rewind();
  // Draws the next frames into memory, and returns the milliseconds that this took. While the clock
  // is stopped it copies them to `pictures`: all if it is direct, and the last if pipelined.
  double run(std::span<Image> pictures);

 private:
  void submit(std::size_t frame);

  const Workload& workload_;
  Engine engine_;
  Readback readback_;
  std::array<Target, 2> targets_;
  std::unique_ptr<Stage> stage_;
};

}  // namespace daedal::bench

// What --stats writes.
#pragma once

#include <daedal/engine.hpp>
#include <string>
#include <vector>

#include "subject.hpp"

namespace daedal::app {

struct Measurements {
  // For each frame, from the start of its tick until its pixels were in memory.
  std::vector<double> frame_ms;
  FrameStats last_frame;
};

// There must be at least one frame.
std::string stats_json(const Drawing& drawing, const Measurements& measurements);

}  // namespace daedal::app

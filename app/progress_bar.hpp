// A line of progress on standard error.
#pragma once

#include <chrono>

namespace daedal::app {

// It shows only on a terminal and for more than one frame, and leaves nothing behind.
class ProgressBar {
 public:
  // `things` is what the bar calls them, where they are not frames.
  explicit ProgressBar(int frames, const char* things = "frames");
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  // Counts one frame as done.
  void step();

 private:
  using Clock = std::chrono::steady_clock;

  int frames_;
  const char* things_;
  int done_ = 0;
  bool visible_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point next_update_ = began_;
};

}  // namespace daedal::app

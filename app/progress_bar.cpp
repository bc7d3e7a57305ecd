// Drawing the progress bar.
#include "progress_bar.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdio>

#include "platform/console.hpp"

namespace daedal::app {
namespace {

constexpr int bar_columns = 30;
constexpr std::chrono::milliseconds update_interval(100);
constexpr const char* clear_line = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar(int frames, const char* things)
    : frames_(frames), things_(things), visible_(frames > 1 && standard_error_is_terminal()) {}

ProgressBar::~ProgressBar() {
  if (visible_) std::fputs(clear_line, stderr);
}

void ProgressBar::step() {
  ++done_;
  const Clock::time_point now = Clock::now();
  if (!visible_ || (now < next_update_ && done_ < frames_)) return;
  next_update_ = now + update_interval;

  const double elapsed = std::chrono::duration<double>(now - began_).count();
  const long seconds_left = std::lround(elapsed * (frames_ - done_) / done_);
  const std::string filled(std::size_t{bar_columns} * done_ / frames_, '#');
  fmt::print(stderr, "{}[{:.<{}}] {}/{} {}, {}:{:02} left", clear_line, filled, bar_columns, done_,
             frames_, things_, seconds_left / 60, seconds_left % 60);
}

}  // namespace daedal::app

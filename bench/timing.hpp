// The stopwatch, and the median of what it has measured.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace daedal::bench {

template <typename Work>
double milliseconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  return time.count();
}

// Of at least one.
inline double median_of(std::vector<double> times) {
  std::ranges::sort(times);
  return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

}  // namespace daedal::bench

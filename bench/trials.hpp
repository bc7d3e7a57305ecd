// Measurements that are not one frame on each back end.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::bench {

struct TrialOptions {
  int passes = 3;
  std::string_view simd;
  bool native_only = false;
};

// It prints its own lines.
struct Trial {
  std::string name;
  std::function<void(const TrialOptions&)> run;
};

std::vector<Trial> scale_trials();

}  // namespace daedal::bench

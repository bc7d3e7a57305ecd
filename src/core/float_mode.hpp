// Shields the engine's arithmetic from the caller's floating-point settings.
#pragma once

#include <cfenv>

namespace daedal {

// While it lives, this thread rounds to nearest, keeps subnormal numbers and traps nothing.
class StandardFloatMode {
 public:
  StandardFloatMode() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;
  ~StandardFloatMode() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_{};
};

}  // namespace daedal

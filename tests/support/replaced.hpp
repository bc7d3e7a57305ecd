// Standing in for a driver's function, which volk and epoxy call through variables.
#pragma once

#include <type_traits>
#include <utility>

namespace daedal::test {

template <typename Function>
class Replaced {
 public:
  Replaced(Function& variable, std::type_identity_t<Function> stand_in)
      : variable_(variable), real_(std::exchange(variable, stand_in)) {}
  Replaced(const Replaced&) = delete;
  Replaced& operator=(const Replaced&) = delete;
  ~Replaced() { variable_ = real_; }

 private:
  Function& variable_;
  Function real_;
};

}  // namespace daedal::test

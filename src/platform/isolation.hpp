// Running code that may crash, hang or eat memory in a copy of this process.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace daedal {

struct IsolationLimits {
  // Beyond what the process has mapped already. Allocations fail past it.
  std::uint64_t memory_bytes = 0;
  std::uint32_t processor_seconds = 0;
};

enum class IsolatedEnd { returned, crashed, timed_out };

struct IsolatedResult {
  IsolatedEnd end = IsolatedEnd::crashed;
  std::string bytes{};  // What the work returned.
};

// Nothing else that `work` changes or prints is seen here, and throwing counts as a crash. The copy
// has only the caller's thread, so `work` must not wait for any other. This guards against faults;
// it is no sandbox, since the copy has the same rights.
IsolatedResult run_isolated(const IsolationLimits& limits,
                            const std::function<std::string()>& work);

}  // namespace daedal

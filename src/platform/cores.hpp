// How many cores this process may use.
#pragma once

#include <filesystem>
#include <optional>

namespace daedal {

// Honours the affinity mask and a container's CPU quota. At least 1.
int core_count();

// The tightest CPU quota of this process's control groups, rounded up to whole cores.
// `root` is the folder that holds `proc` and `sys`.
std::optional<int> cpu_quota(const std::filesystem::path& root);

}  // namespace daedal

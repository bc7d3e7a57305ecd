// Counting usable cores from the affinity mask and from control groups of either version.
#include "platform/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <limits>
#include <string>
#include <thread>

namespace daedal {
namespace {

namespace fs = std::filesystem;

int cores_in_affinity_mask() {
#ifdef __linux__
  cpu_set_t mask;
  if (sched_getaffinity(0, sizeof(mask), &mask) == 0) return CPU_COUNT(&mask);
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

// A group with no quota says "max" (version 2) or -1 (version 1).
std::optional<int> quota_of_group(const fs::path& group) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  const std::int64_t cores = (quota - 1) / period + 1;
  return static_cast<int>(std::min<std::int64_t>(cores, std::numeric_limits<int>::max()));
}

}  // namespace

std::optional<int> cpu_quota(const fs::path& root) {
  std::optional<int> tightest;
  std::ifstream memberships(root / "proc/self/cgroup");
  // Each line is "id:controllers:/group". Version 2 names no controllers.
  for (std::string id, controllers, group; std::getline(memberships, id, ':') &&
                                           std::getline(memberships, controllers, ':') &&
                                           std::getline(memberships, group);) {
    const bool controls_cpu = ("," + controllers + ",").find(",cpu,") != std::string::npos;
    if (!controllers.empty() && !controls_cpu) continue;
    const fs::path mount = root / "sys/fs/cgroup" / (controls_cpu ? "cpu" : "");
    // Every ancestor limits its descendants, and a container sees its own group at the top.
    for (fs::path level = fs::path(group).relative_path();; level = level.parent_path()) {
      const std::optional<int> quota = quota_of_group(mount / level);
      if (quota && (!tightest || *quota < *tightest)) tightest = quota;
      if (level.empty()) break;
    }
  }
  return tightest;
}

int core_count() {
  const int cores = std::max(cores_in_affinity_mask(), 1);
  return std::min(cores, cpu_quota("/").value_or(cores));
}

}  // namespace daedal

// The maze with one post effect at a time, and without it.
#pragma once

#include "workloads.hpp"

namespace daedal::bench {

std::vector<Workload> post_workloads();

}  // namespace daedal::bench

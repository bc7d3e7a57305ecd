// The workload that a user's effect shades.
#pragma once

#include "workloads.hpp"

namespace daedal::bench {

Workload effect_workload();

}  // namespace daedal::bench

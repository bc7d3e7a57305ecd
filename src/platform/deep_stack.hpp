// Room for libraries that recurse as deeply as their input nests.
#pragma once

#include <cstddef>
#include <functional>

namespace daedal {

// Runs `work` on a new thread with so much stack, waits for it, and throws what it threw.
void run_on_deep_stack(std::size_t stack_bytes, const std::function<void()>& work);

}  // namespace daedal

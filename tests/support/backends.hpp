// The back ends that this build has, for tests that run on each.
#pragma once

#include <gtest/gtest.h>

#include <daedal/engine.hpp>
#include <string>
#include <vector>

namespace daedal::test {

// These leave out `hybrid`, which draws as one of them does but for shadows and targets' textures.
std::vector<Backend> gpu_backends();
std::vector<Backend> all_backends();
// Adds it, if the build has it.
std::vector<Backend> with_hybrid(std::vector<Backend> backends);
bool is_built(Backend backend);

// As on the command line.
std::string name_of_backend(Backend backend);
std::string backend_name(const testing::TestParamInfo<Backend>& info);

// From the first Vulkan engine on, in this process and its children, any complaint of the
// validation layer stops the process. Call it before there are threads.
void validate_vulkan();

}  // namespace daedal::test

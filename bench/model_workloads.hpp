// The workloads that draw Khronos's sample models.
#pragma once

#include <filesystem>

#include "workloads.hpp"

namespace daedal::bench {

// The models lie under gltf/ in `data`, each in the folder that it has in Khronos's collection.
std::vector<Workload> model_workloads(const std::filesystem::path& data);

}  // namespace daedal::bench

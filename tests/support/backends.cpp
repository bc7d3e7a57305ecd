// Listing and naming the back ends, and turning Vulkan's validation layer on.
#include "support/backends.hpp"

#include <algorithm>
#include <cstdlib>

namespace daedal::test {

std::vector<Backend> gpu_backends() {
  std::vector<Backend> backends;
  if (DAEDAL_HAS_OPENGL != 0) backends.push_back(Backend::opengl);
  if (DAEDAL_HAS_VULKAN != 0) backends.push_back(Backend::vulkan);
  return backends;
}

std::vector<Backend> all_backends() {
  std::vector<Backend> backends = gpu_backends();
  backends.insert(backends.begin(), Backend::native);
  return backends;
}

std::vector<Backend> with_hybrid(std::vector<Backend> backends) {
  if (!gpu_backends().empty()) backends.push_back(Backend::hybrid);
  return backends;
}

bool is_built(Backend backend) {
  if (backend == Backend::trace) return DAEDAL_HAS_EMBREE != 0;
  return std::ranges::count(with_hybrid(all_backends()), backend) > 0;
}

std::string name_of_backend(Backend backend) { return std::string(to_string(backend)); }

std::string backend_name(const testing::TestParamInfo<Backend>& info) {
  return name_of_backend(info.param);
}

void validate_vulkan() {
  setenv("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation", 1);
  setenv("VK_LAYER_SETTINGS_PATH", DAEDAL_LAYER_SETTINGS, 1);
}

}  // namespace daedal::test

// Loading Vulkan and making its instance.
#include "render/gpu/vulkan/instance.hpp"

#include <cstdlib>
#include <vector>

#include "core/fail.hpp"
#include "render/device_lost.hpp"

namespace daedal::gpu::vulkan {
namespace {

// The instance comes before any window, so it takes whichever of these there are.
std::vector<const char*> surface_extensions() {
  std::vector names{"VK_KHR_surface", "VK_KHR_xlib_surface", "VK_KHR_xcb_surface",
                    "VK_KHR_win32_surface"};
  // Given this one, Mesa looks for a compositor, and on a server complains that it cannot.
  const char* wayland = std::getenv("WAYLAND_DISPLAY");
  if (wayland != nullptr && *wayland != '\0') names.push_back("VK_KHR_wayland_surface");
  return names;
}

VkInstance create_instance() {
  if (volkInitialize() != VK_SUCCESS) {
    fail(ErrorKind::unavailable, "Vulkan cannot start: its loader, libvulkan, is missing");
  }
  if (volkGetInstanceVersion() < VK_API_VERSION_1_3) {
    fail(ErrorKind::unavailable, "Vulkan cannot start: its loader is older than version 1.3");
  }
  const auto offered =
      list_of<VkExtensionProperties>(vkEnumerateInstanceExtensionProperties, nullptr);
  std::vector<const char*> extensions;
  for (const char* name : surface_extensions()) {
    if (has_extension(offered, name)) extensions.push_back(name);
  }
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .pEngineName = "Daedal",
                                      .apiVersion = VK_API_VERSION_1_3};
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                  .pApplicationInfo = &application,
                                  .enabledExtensionCount = count_of(extensions),
                                  .ppEnabledExtensionNames = extensions.data()};
  VkInstance instance = VK_NULL_HANDLE;
  const VkResult result = vkCreateInstance(&info, nullptr, &instance);
  if (result == VK_ERROR_INCOMPATIBLE_DRIVER) {
    fail(ErrorKind::unavailable, "Vulkan cannot start: there is no driver");
  }
  check(result, "start");
  volkLoadInstance(instance);
  return instance;
}

}  // namespace

VkInstance shared_instance() {
  static VkInstance instance = create_instance();
  return instance;
}

void check(VkResult result, std::string_view action) {
  if (result >= VK_SUCCESS) return;
  if (result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY) {
    fail(ErrorKind::limit, "Vulkan has no memory to {}", action);
  }
  if (result == VK_ERROR_DEVICE_LOST || result == VK_ERROR_SURFACE_LOST_KHR) {
    throw DeviceLost(fmt::format("Vulkan cannot {}: the {} is lost", action,
                                 result == VK_ERROR_DEVICE_LOST ? "device" : "window's surface"));
  }
  fail(ErrorKind::unavailable, "Vulkan cannot {}: error {}", action, static_cast<int>(result));
}

}  // namespace daedal::gpu::vulkan

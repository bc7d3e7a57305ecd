// Choosing among the machine's Vulkan devices, and opening one.
#pragma once

#include "render/gpu/device.hpp"
#include "render/gpu/vulkan/instance.hpp"

namespace daedal::gpu::vulkan {

// A physical device that has all that the renderer needs.
struct Adapter {
  VkPhysicalDevice handle = VK_NULL_HANDLE;
  DeviceInfo info{};
  std::uint32_t queue_family = 0;  // It draws, and presents to the window if there is one.
  VkSurfaceFormatKHR window_format{};
  // Of colour canvases. Their channels are in the window's order, so that presenting is a copy.
  VkFormat color_format = VK_FORMAT_R8G8B8A8_SRGB;
  // What brings pictures closer to those of the other back ends, where the driver has it.
  bool has_bresenham_lines = false;
  bool has_cubes_with_seams = false;
};

// The best one: discrete before integrated before software. `surface` may be null. Throws
// `ErrorKind::unavailable` with what each device lacks if none will do.
Adapter choose_adapter(VkSurfaceKHR surface);

// With one queue. The caller destroys it.
VkDevice open_device(const Adapter& adapter, bool presents);

}  // namespace daedal::gpu::vulkan

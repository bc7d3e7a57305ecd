// Showing canvases in a window.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "render/gpu/vulkan/images.hpp"

namespace daedal::gpu::vulkan {

class Swapchain {
 public:
  // It makes nothing until it first presents.
  explicit Swapchain(Context& context) : context_(context) {}

  // Shows nothing while the window has no area or gives no image, as when it is minimised.
  void present(const VulkanImage& canvas);

 private:
  struct WindowImage {
    VkImage handle;
    Owned<VkSemaphore> filled;
  };

  Owned<VkSemaphore> create_semaphore();
  void recreate(Size size);
  std::optional<std::uint32_t> acquire(Size size, VkSemaphore acquired);
  // Whether the call had its effect. It notes a swapchain that no longer suits its window.
  bool succeeded(VkResult result, std::string_view action);

  Context& context_;
  std::optional<Size> made_for_;  // The size of canvas; nothing if it must be made again.
  VkExtent2D extent_{};           // Differs from that while a resize is under way.
  std::array<Owned<VkSemaphore>, submissions_in_flight> acquired_;
  std::vector<WindowImage> images_;
  Owned<VkSwapchainKHR> handle_;
};

}  // namespace daedal::gpu::vulkan

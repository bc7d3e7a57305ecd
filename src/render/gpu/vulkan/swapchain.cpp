// Acquiring, filling and presenting a window's images, and following its size.
#include "render/gpu/vulkan/swapchain.hpp"

#include <bit>
#include <limits>

#include "render/gpu/vulkan/transfers.hpp"

namespace daedal::gpu::vulkan {
namespace {

// A desktop may keep a hidden window's images for ever, and its program must still take events.
constexpr std::uint64_t longest_wait_nanoseconds = 250'000'000;

VkExtent2D window_extent(const VkSurfaceCapabilitiesKHR& window, Size wanted) {
  constexpr std::uint32_t follows_swapchain = std::numeric_limits<std::uint32_t>::max();
  if (window.currentExtent.width != follows_swapchain) return window.currentExtent;
  const auto [width, height] = extent_of(wanted);
  return {std::clamp(width, window.minImageExtent.width, window.maxImageExtent.width),
          std::clamp(height, window.minImageExtent.height, window.maxImageExtent.height)};
}

// One more than the least, so that drawing need not wait for the desktop.
std::uint32_t window_image_count(const VkSurfaceCapabilitiesKHR& window) {
  const std::uint32_t count = window.minImageCount + 1;
  return window.maxImageCount == 0 ? count : std::min(count, window.maxImageCount);
}

// The lowest bit, which is opaque where the desktop offers that.
VkCompositeAlphaFlagBitsKHR window_alpha(const VkSurfaceCapabilitiesKHR& window) {
  return static_cast<VkCompositeAlphaFlagBitsKHR>(
      1U << std::countr_zero(window.supportedCompositeAlpha));
}

}  // namespace

Owned<VkSemaphore> Swapchain::create_semaphore() {
  const VkSemaphoreCreateInfo info{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
  return context_.create(vkCreateSemaphore, info, "make a semaphore");
}

void Swapchain::recreate(Size size) {
  made_for_.reset();
  // No fence tells when presenting has done with the old images and semaphores.
  check(vkQueueWaitIdle(context_.queue().handle()), "finish its work");
  const Adapter& adapter = context_.adapter();
  VkSurfaceCapabilitiesKHR window{};
  check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(adapter.handle, context_.surface(), &window),
        "examine the window");
  extent_ = window_extent(window, size);
  if (extent_.width == 0 || extent_.height == 0) return;

  const Owned<VkSwapchainKHR> old = std::move(handle_);
  const bool can_stay_upright =
      (window.supportedTransforms & VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR) != 0;
  const VkSwapchainCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                      .surface = context_.surface(),
                                      .minImageCount = window_image_count(window),
                                      .imageFormat = adapter.window_format.format,
                                      .imageColorSpace = adapter.window_format.colorSpace,
                                      .imageExtent = extent_,
                                      .imageArrayLayers = 1,
                                      .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                      .preTransform = can_stay_upright
                                                          ? VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR
                                                          : window.currentTransform,
                                      .compositeAlpha = window_alpha(window),
                                      .presentMode = VK_PRESENT_MODE_FIFO_KHR,
                                      .clipped = VK_TRUE,
                                      .oldSwapchain = old.get()};
  handle_ = context_.create(vkCreateSwapchainKHR, info, "draw in the window");
  images_.clear();
  for (VkImage image :
       list_of<VkImage>(vkGetSwapchainImagesKHR, context_.device(), handle_.get())) {
    images_.push_back({image, create_semaphore()});
  }
  made_for_ = size;
}

bool Swapchain::succeeded(VkResult result, std::string_view action) {
  if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
    made_for_.reset();
  } else {
    check(result, action);
  }
  return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
}

// A swapchain may prove out of date only when it is asked, so a new one gets a second try.
std::optional<std::uint32_t> Swapchain::acquire(Size size, VkSemaphore acquired) {
  for (int attempt = 0; attempt < 2; ++attempt) {
    if (made_for_ != size) recreate(size);
    if (!made_for_) break;
    std::uint32_t index = 0;
    const VkResult result =
        vkAcquireNextImageKHR(context_.device(), handle_.get(), longest_wait_nanoseconds, acquired,
                              VK_NULL_HANDLE, &index);
    if (succeeded(result, "draw in the window")) return index;
    if (made_for_) break;
  }
  return std::nullopt;
}

void Swapchain::present(const VulkanImage& canvas) {
  Queue& queue = context_.queue();
  // This waits for the slot's last submission, and so for the last use of its semaphore.
  VkCommandBuffer commands = queue.commands();
  Owned<VkSemaphore>& acquired = acquired_.at(queue.next_slot());
  if (acquired.get() == VK_NULL_HANDLE) acquired = create_semaphore();
  const std::optional<std::uint32_t> index = acquire(canvas.desc.size, acquired.get());
  if (!index) return;

  const WindowImage& image = images_.at(*index);
  const ImagePart part{image.handle};
  const auto [width, height] = extent_of(canvas.desc.size);
  image_barrier(commands, part, access::acquired, access::copy_to);
  copy_canvas(commands, canvas, part,
              {std::min(width, extent_.width), std::min(height, extent_.height)});
  image_barrier(commands, part, access::copy_to, access::presenting);
  queue.submit(acquired.get(), image.filled.get());

  const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                              .waitSemaphoreCount = 1,
                              .pWaitSemaphores = &image.filled.get(),
                              .swapchainCount = 1,
                              .pSwapchains = &handle_.get(),
                              .pImageIndices = &*index};
  succeeded(vkQueuePresentKHR(queue.handle(), &info), "show a picture in the window");
}

}  // namespace daedal::gpu::vulkan

// Opening and closing a device, for a window or for none.
#include "render/gpu/vulkan/context.hpp"

namespace daedal::gpu::vulkan {

Context::Context(WindowSurface* window)
    : surface_(window != nullptr ? window->create_vulkan_surface(shared_instance()) : nullptr),
      adapter_(choose_adapter(surface())),
      device_(open_device(adapter_, window != nullptr)),
      memory_(adapter_.handle, device()),
      queue_(device(), adapter_.queue_family, memory_) {}

void Context::Closer::operator()(VkSurfaceKHR surface) const {
  vkDestroySurfaceKHR(shared_instance(), surface, nullptr);
}

void Context::Closer::operator()(VkDevice device) const { vkDestroyDevice(device, nullptr); }

}  // namespace daedal::gpu::vulkan

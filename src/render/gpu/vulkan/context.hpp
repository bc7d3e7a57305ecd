// An open Vulkan device with its memory and its queue: what every object is made from.
#pragma once

#include <memory>

#include "platform/window_surface.hpp"
#include "render/gpu/vulkan/adapter.hpp"
#include "render/gpu/vulkan/queue.hpp"

namespace daedal::gpu::vulkan {

class Context {
 public:
  // `window` may be null.
  explicit Context(WindowSurface* window);

  [[nodiscard]] VkSurfaceKHR surface() const { return surface_.get(); }
  [[nodiscard]] const Adapter& adapter() const { return adapter_; }
  [[nodiscard]] VkDevice device() const { return device_.get(); }
  Queue& queue() { return queue_; }

  // Calls one of the `vkCreate...` functions.
  template <typename Info, typename Handle>
  Owned<Handle> create(VkResult (*function)(VkDevice, const Info*, const VkAllocationCallbacks*,
                                            Handle*),
                       const Info& info, std::string_view action) {
    Handle handle = VK_NULL_HANDLE;
    check(function(device(), &info, nullptr, &handle), action);
    return {queue_, handle};
  }

  Owned<Allocation> allocate(const VkMemoryRequirements& needs, MemoryUse use) {
    return {queue_, memory_.allocate(needs, use)};
  }

 private:
  struct Closer {
    void operator()(VkSurfaceKHR surface) const;
    void operator()(VkDevice device) const;
  };

  std::unique_ptr<VkSurfaceKHR_T, Closer> surface_;
  Adapter adapter_;
  std::unique_ptr<VkDevice_T, Closer> device_;
  Memory memory_;
  Queue queue_;
};

}  // namespace daedal::gpu::vulkan

// A ring of command buffers with their fences, and destruction that follows those fences.
#include "render/gpu/vulkan/queue.hpp"

#include <limits>

namespace daedal::gpu::vulkan {
namespace {

constexpr std::size_t usual_most_garbage = 4096;

struct Destroyer {
  void operator()(const Allocation& allocation) const { memory.free(allocation); }
  void operator()(VkBuffer buffer) const { vkDestroyBuffer(device, buffer, nullptr); }
  void operator()(VkBufferView view) const { vkDestroyBufferView(device, view, nullptr); }
  void operator()(VkImage image) const { vkDestroyImage(device, image, nullptr); }
  void operator()(VkImageView view) const { vkDestroyImageView(device, view, nullptr); }
  void operator()(VkSampler sampler) const { vkDestroySampler(device, sampler, nullptr); }
  void operator()(VkShaderModule shader) const { vkDestroyShaderModule(device, shader, nullptr); }
  void operator()(VkDescriptorSetLayout layout) const {
    vkDestroyDescriptorSetLayout(device, layout, nullptr);
  }
  void operator()(VkPipelineLayout layout) const {
    vkDestroyPipelineLayout(device, layout, nullptr);
  }
  void operator()(VkPipeline pipeline) const { vkDestroyPipeline(device, pipeline, nullptr); }
  void operator()(VkSemaphore semaphore) const { vkDestroySemaphore(device, semaphore, nullptr); }
  void operator()(VkSwapchainKHR chain) const { vkDestroySwapchainKHR(device, chain, nullptr); }

  VkDevice device;
  Memory& memory;
};

}  // namespace

Queue::Queue(VkDevice device, std::uint32_t family, Memory& memory)
    : device_(device), family_(family), memory_(memory) {
  vkGetDeviceQueue(device, family, 0, &queue_);
  garbage_.reserve(usual_most_garbage);
}

// NOLINTNEXTLINE(bugprone-exception-escape): a variant of handles always has a value to visit.
Queue::~Queue() {
  vkDeviceWaitIdle(device_);
  for (const Slot& slot : slots_) {
    vkDestroyCommandPool(device_, slot.pool, nullptr);
    vkDestroyFence(device_, slot.fence, nullptr);
  }
  destroy_garbage(std::numeric_limits<std::uint64_t>::max());
}

void Queue::equip(Slot& slot) {
  if (slot.pool == VK_NULL_HANDLE) {
    const VkCommandPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                       .queueFamilyIndex = family_};
    check(vkCreateCommandPool(device_, &info, nullptr, &slot.pool), "make a command pool");
  }
  if (slot.commands == VK_NULL_HANDLE) {
    const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandPool = slot.pool,
                                           .commandBufferCount = 1};
    check(vkAllocateCommandBuffers(device_, &info, &slot.commands), "make a command buffer");
  }
  if (slot.fence == VK_NULL_HANDLE) {
    const VkFenceCreateInfo info{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    check(vkCreateFence(device_, &info, nullptr, &slot.fence), "make a fence");
  }
}

VkCommandBuffer Queue::begin() {
  const std::uint64_t next = submitted_ + 1;
  if (next > submissions_in_flight) wait_for(next - submissions_in_flight);
  Slot& slot = slot_of(next);
  equip(slot);
  check(vkResetFences(device_, 1, &slot.fence), "reset a fence");
  check(vkResetCommandPool(device_, slot.pool, 0), "reset a command pool");
  const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                      .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
  check(vkBeginCommandBuffer(slot.commands, &info), "record commands");
  recording_ = slot.commands;
  return recording_;
}

std::uint64_t Queue::submit(VkSemaphore before_copies, VkSemaphore after) {
  VkCommandBuffer recorded = commands();
  recording_ = VK_NULL_HANDLE;
  check(vkEndCommandBuffer(recorded), "record commands");
  constexpr VkPipelineStageFlags copies = VK_PIPELINE_STAGE_TRANSFER_BIT;
  const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                          .waitSemaphoreCount = before_copies != VK_NULL_HANDLE ? 1U : 0U,
                          .pWaitSemaphores = &before_copies,
                          .pWaitDstStageMask = &copies,
                          .commandBufferCount = 1,
                          .pCommandBuffers = &recorded,
                          .signalSemaphoreCount = after != VK_NULL_HANDLE ? 1U : 0U,
                          .pSignalSemaphores = &after};
  check(vkQueueSubmit(queue_, 1, &info, slot_of(submitted_ + 1).fence), "submit commands");
  return ++submitted_;
}

void Queue::wait_for(std::uint64_t submission) {
  constexpr std::uint64_t for_ever = std::numeric_limits<std::uint64_t>::max();
  for (; finished_ < submission; ++finished_) {
    check(vkWaitForFences(device_, 1, &slot_of(finished_ + 1).fence, VK_TRUE, for_ever),
          "finish its work");
  }
  destroy_garbage(finished_);
}

std::uint64_t Queue::finished() {
  for (; finished_ < submitted_; ++finished_) {
    const VkResult status = vkGetFenceStatus(device_, slot_of(finished_ + 1).fence);
    check(status, "finish its work");
    if (status != VK_SUCCESS) break;
  }
  destroy_garbage(finished_);
  return finished_;
}

void Queue::retire(const Retired& object) {
  garbage_.push_back({recording_ != VK_NULL_HANDLE ? submitted_ + 1 : submitted_, object});
}

void Queue::destroy_garbage(std::uint64_t finished) {
  auto entry = garbage_.begin();
  for (; entry != garbage_.end() && entry->last_user <= finished; ++entry) {
    std::visit(Destroyer{device_, memory_}, entry->object);
  }
  garbage_.erase(garbage_.begin(), entry);
}

}  // namespace daedal::gpu::vulkan

// The work that is on its way to the GPU, and the objects that must outlast it.
#pragma once

#include <array>
#include <utility>
#include <variant>
#include <vector>

#include "render/gpu/vulkan/memory.hpp"

namespace daedal::gpu::vulkan {

// A frame in a window takes two, one to draw and one to present.
inline constexpr std::size_t submissions_in_flight = 4;

using Retired = std::variant<Allocation, VkBuffer, VkBufferView, VkImage, VkImageView, VkSampler,
                             VkShaderModule, VkDescriptorSetLayout, VkPipelineLayout, VkPipeline,
                             VkSemaphore, VkSwapchainKHR>;

class Queue {
 public:
  Queue(VkDevice device, std::uint32_t family, Memory& memory);
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;
  ~Queue();  // NOLINT(bugprone-exception-escape)

  [[nodiscard]] VkQueue handle() const { return queue_; }

  // The command buffer of the next submission. Starting it waits if the most are in flight.
  VkCommandBuffer commands() { return recording_ != VK_NULL_HANDLE ? recording_ : begin(); }
  [[nodiscard]] std::uint64_t next_submission() const { return submitted_ + 1; }
  // Which of those in flight the next submission will be.
  [[nodiscard]] std::size_t next_slot() const { return (submitted_ + 1) % submissions_in_flight; }

  // Returns the submission's number. Its copies wait for `before_copies`, and it signals `after`.
  std::uint64_t submit(VkSemaphore before_copies = VK_NULL_HANDLE,
                       VkSemaphore after = VK_NULL_HANDLE);
  void wait_for(std::uint64_t submission);
  // The latest submission that has finished. It never waits.
  std::uint64_t finished();

  // Destroys something once all the work so far, submitted or not, has finished.
  void retire(const Retired& object);

 private:
  struct Slot {
    VkCommandPool pool = VK_NULL_HANDLE;
    VkCommandBuffer commands = VK_NULL_HANDLE;
    VkFence fence = VK_NULL_HANDLE;
  };
  struct Garbage {
    std::uint64_t last_user;
    Retired object;
  };

  Slot& slot_of(std::uint64_t submission) { return slots_.at(submission % submissions_in_flight); }
  void equip(Slot& slot);
  VkCommandBuffer begin();
  void destroy_garbage(std::uint64_t finished);

  VkDevice device_;
  std::uint32_t family_;
  Memory& memory_;
  VkQueue queue_ = VK_NULL_HANDLE;
  std::array<Slot, submissions_in_flight> slots_{};
  VkCommandBuffer recording_ = VK_NULL_HANDLE;
  std::uint64_t submitted_ = 0;
  std::uint64_t finished_ = 0;
  std::vector<Garbage> garbage_;  // The oldest first.
};

// Owns one handle or allocation, and retires it.
template <typename Handle>
class Owned {
 public:
  Owned() = default;
  Owned(Queue& queue, Handle handle) : queue_(&queue), handle_(handle) {}
  Owned(Owned&& other) noexcept { swap(other); }
  Owned& operator=(Owned&& other) noexcept {
    Owned(std::move(other)).swap(*this);
    return *this;
  }
  ~Owned() {
    if (queue_ != nullptr) queue_->retire(handle_);
  }

  [[nodiscard]] const Handle& get() const { return handle_; }

 private:
  void swap(Owned& other) noexcept {
    std::swap(queue_, other.queue_);
    std::swap(handle_, other.handle_);
  }

  Queue* queue_ = nullptr;
  Handle handle_{};
};

}  // namespace daedal::gpu::vulkan

// Hands out ranges of one block of memory, and takes them back in any order.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace daedal::gpu::vulkan {

class FreeList {
 public:
  explicit FreeList(std::uint64_t capacity);

  // The lowest offset that fits, if any does. `size` is above 0.
  std::optional<std::uint64_t> take(std::uint64_t size, std::uint64_t alignment);
  void give_back(std::uint64_t offset, std::uint64_t size);

  [[nodiscard]] std::uint64_t capacity() const { return capacity_; }
  [[nodiscard]] bool is_unused() const { return taken_ == 0; }

 private:
  struct Gap {
    std::uint64_t begin;
    std::uint64_t end;
  };

  std::uint64_t capacity_;
  std::uint64_t taken_ = 0;
  std::vector<Gap> gaps_;  // In order. None is empty, and none touches the next.
};

}  // namespace daedal::gpu::vulkan

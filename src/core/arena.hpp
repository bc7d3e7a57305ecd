// Memory that lasts for one frame.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace daedal {

// Hands out memory by moving a pointer, and keeps its blocks from one frame to the next, so only a
// frame larger than all before it reaches the heap. For one thread at a time.
class Arena {
 public:
  static constexpr std::size_t alignment = 64;  // A cache line, and the widest vector.

  static constexpr std::size_t padded(std::size_t bytes) {
    return (bytes + alignment - 1) / alignment * alignment;
  }

  // Room for `count` items, which hold nothing yet.
  template <typename T>
  std::span<T> allocate(std::size_t count) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers.
    return {static_cast<T*>(allocate_bytes(count * sizeof(T))), count};
  }

  template <typename T>
  T& copy(const T& item) {
    return *std::construct_at(allocate<T>(1).data(), item);
  }

  template <typename T>
  std::span<T> copy_all(const std::vector<T>& items) {
    const std::span<T> copies = allocate<T>(items.size());
    std::uninitialized_copy(items.begin(), items.end(), copies.begin());
    return copies;
  }

  // Makes room for `bytes` more, so that they will not need the heap.
  void reserve(std::size_t bytes);
  // Takes back everything that was handed out.
  void reset();

 private:
  struct Release {
    void operator()(std::byte* bytes) const;
  };
  struct Block {
    std::unique_ptr<std::byte, Release> bytes;
    std::size_t size = 0;
  };

  void* allocate_bytes(std::size_t bytes);

  std::vector<Block> blocks_;
  std::size_t current_ = 0;  // The block in use.
  std::size_t used_ = 0;     // Of that block.
};

}  // namespace daedal

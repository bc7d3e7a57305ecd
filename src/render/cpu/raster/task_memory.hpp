// A task's share of the frame's arena.
#pragma once

#include <cassert>
#include <cstddef>
#include <mutex>
#include <span>

#include "core/arena.hpp"

namespace daedal::cpu {

// It takes the arena's memory in equal pieces, so the arena's use does not depend on which thread
// runs which task, and a frame that is drawn again never needs more.
class TaskMemory {
 public:
  // The largest allocation. Not a power of two, so that pieces do not share cache sets.
  static constexpr std::size_t piece_size = 64 * 2111;

  TaskMemory(Arena& arena, std::mutex& arena_mutex) : arena_(arena), arena_mutex_(arena_mutex) {}

  template <typename T>
  T* allocate(std::size_t count) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers.
    const std::size_t bytes = Arena::padded(count * sizeof(T));
    assert(bytes <= piece_size);
    if (bytes > free_.size()) {
      const std::scoped_lock lock(arena_mutex_);
      free_ = arena_.allocate<std::byte>(piece_size);
    }
    void* start = free_.data();
    free_ = free_.subspan(bytes);
    return static_cast<T*>(start);
  }

 private:
  Arena& arena_;
  std::mutex& arena_mutex_;
  std::span<std::byte> free_;
};

}  // namespace daedal::cpu

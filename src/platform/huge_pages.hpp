// Memory for large arrays that are read in no order, where a miss in the page tables costs more
// than one in the cache.
#pragma once

#include <cstddef>
#include <vector>

namespace daedal {

// Asks the system for huge pages if `bytes` fills most of one. Aligned to a cache line at least.
void* allocate_huge(std::size_t bytes);
void release_huge(void* memory, std::size_t bytes);

template <typename T>
struct HugePageAllocator {
  using value_type = T;

  T* allocate(std::size_t count) { return static_cast<T*>(allocate_huge(count * sizeof(T))); }
  void deallocate(T* items, std::size_t count) { release_huge(items, count * sizeof(T)); }
  bool operator==(const HugePageAllocator&) const = default;
};

template <typename T>
using HugePageVector = std::vector<T, HugePageAllocator<T>>;

}  // namespace daedal

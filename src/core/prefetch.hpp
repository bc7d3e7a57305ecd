#pragma once

#include <cstddef>

namespace daedal {

// Has memory on its way to the cache. Any address is harmless.
[[gnu::always_inline]] inline void prefetch(const void* address) {
  __builtin_prefetch(address);
  // GCC takes a function that only prefetches to do nothing, and drops the calls to it.
  asm volatile("");
}

template <typename Item>
[[gnu::always_inline]] inline void prefetch(const Item* items, std::size_t count) {
  constexpr std::size_t cache_line = 64;
  static_assert(sizeof(Item) <= cache_line);
  for (std::size_t i = 0; i < count; i += cache_line / sizeof(Item)) prefetch(items + i);
}

}  // namespace daedal

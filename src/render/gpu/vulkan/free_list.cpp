// First fit, with gaps that join when they meet.
#include "render/gpu/vulkan/free_list.hpp"

#include <algorithm>
#include <iterator>

namespace daedal::gpu::vulkan {

FreeList::FreeList(std::uint64_t capacity) : capacity_(capacity) {
  constexpr std::size_t usual_most_gaps = 1024;
  gaps_.reserve(usual_most_gaps);
  gaps_.push_back({0, capacity});
}

std::optional<std::uint64_t> FreeList::take(std::uint64_t size, std::uint64_t alignment) {
  for (auto gap = gaps_.begin(); gap != gaps_.end(); ++gap) {
    const std::uint64_t offset = (gap->begin + alignment - 1) / alignment * alignment;
    if (offset + size > gap->end) continue;
    const Gap before{gap->begin, offset};
    gap->begin = offset + size;
    if (gap->begin == gap->end) gap = gaps_.erase(gap);
    if (before.begin < before.end) gaps_.insert(gap, before);
    taken_ += size;
    return offset;
  }
  return std::nullopt;
}

void FreeList::give_back(std::uint64_t offset, std::uint64_t size) {
  taken_ -= size;
  Gap freed{offset, offset + size};
  auto next = std::ranges::lower_bound(gaps_, offset, {}, &Gap::begin);
  if (next != gaps_.end() && next->begin == freed.end) {
    freed.end = next->end;
    next = gaps_.erase(next);
  }
  if (next != gaps_.begin() && std::prev(next)->end == freed.begin) {
    std::prev(next)->end = freed.end;
  } else {
    gaps_.insert(next, freed);
  }
}

}  // namespace daedal::gpu::vulkan

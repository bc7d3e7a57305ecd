// Moving a ring's head as frames are written, and its tail as they finish.
#include "render/gpu/ring_allocator.hpp"

#include <algorithm>

#include "render/gpu/device.hpp"

namespace daedal::gpu {

RingAllocator::RingAllocator() { in_flight_.reserve(usual_most_in_flight); }

void RingAllocator::reset(std::size_t capacity) {
  capacity_ = capacity;
  tail_ = head_ = 0;
  in_flight_.clear();
}

std::optional<std::size_t> RingAllocator::allocate(std::size_t size) {
  if (capacity_ == 0) return std::nullopt;
  const std::size_t left_in_lap = capacity_ - head_ % capacity_;
  const std::uint64_t start = size <= left_in_lap ? head_ : head_ + left_in_lap;
  if (start + size - tail_ > capacity_) return std::nullopt;
  head_ = start + size;
  return start % capacity_;
}

void RingAllocator::mark_submitted(std::uint64_t submission) {
  in_flight_.push_back({submission, head_});
}

void RingAllocator::reclaim(std::uint64_t finished_submission) {
  const auto unfinished =
      std::ranges::upper_bound(in_flight_, finished_submission, {}, &Submission::number);
  if (unfinished == in_flight_.begin()) return;
  tail_ = std::prev(unfinished)->end;
  in_flight_.erase(in_flight_.begin(), unfinished);
}

}  // namespace daedal::gpu

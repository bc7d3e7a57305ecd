// The bookkeeping of a ring buffer that the CPU writes while the GPU reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace daedal::gpu {

// Hands out unbroken ranges of `capacity` bytes, and none again until the GPU has finished with it.
class RingAllocator {
 public:
  RingAllocator();

  // Starts over with an empty ring.
  void reset(std::size_t capacity);
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  // The offset of `size` free bytes, or nothing if that would mean waiting for the GPU.
  std::optional<std::size_t> allocate(std::size_t size);
  // Notes that `submission` reads everything allocated so far.
  void mark_submitted(std::uint64_t submission);
  // Frees what the submissions up to `finished_submission` read.
  void reclaim(std::uint64_t finished_submission);

 private:
  struct Submission {
    std::uint64_t number = 0;
    std::uint64_t end = 0;
  };

  std::size_t capacity_ = 0;
  // Positions count on across laps. The bytes in use lie from the tail to the head.
  std::uint64_t tail_ = 0;
  std::uint64_t head_ = 0;
  std::vector<Submission> in_flight_;  // Oldest first.
};

}  // namespace daedal::gpu

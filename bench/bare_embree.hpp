// The ray tracer's peer: Embree alone, tracing a recorded frame's rays and doing nothing else.
#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "core/thread_pool.hpp"
#include "scene/rays/embree.hpp"
#include "scene/rays/ray_structure.hpp"

namespace daedal::bench {

// It has every advantage: one flat scene of the best quality, with no instances, no filters and no
// care for leaks between triangles.
class BareEmbree final : public RayObserver {
 public:
  explicit BareEmbree(int threads);

  // Takes a structure's triangles, and forgets the rays so far.
  void begin_frame(const RayStructure& structure);
  void see(const RayBatch& rays, bool wants_nearest) override;
  // Traces the rays that it has seen, in the same coherent packets of eight.
  void replay();

  [[nodiscard]] std::size_t ray_count() const { return ray_count_; }

 private:
  static constexpr int width = 8;

  struct Packet {
    std::array<std::array<float, width>, 8> numbers;  // Origins, starts, directions, ends.
    std::uint8_t mask;
    bool wants_nearest;
  };

  void trace(const Packet& packet) const;

  ThreadPool threads_;
  embree::Device device_;
  embree::Scene scene_;
  std::mutex mutex_;
  std::vector<Packet> packets_;
  std::size_t ray_count_ = 0;
};

}  // namespace daedal::bench

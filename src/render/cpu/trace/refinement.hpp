// The samples that a window's picture has gathered while it has stayed the same.
#pragma once

#include <cstdint>
#include <vector>

#include "render/cpu/trace/kernels.hpp"
#include "resources/device_copy.hpp"

namespace daedal::cpu {

// Each frame traces the same first samples. If they come out as they did in the frame before,
// nothing that shows has changed, whatever the application has done meanwhile.
class Refinement : public DeviceCopy {
 public:
  static constexpr int most_samples = 256;

  void resize(std::size_t block_count);

  // Where a block's first samples go. Threads may work on different blocks.
  TracedBlock& first_samples(std::size_t block) { return blocks_[block].first; }
  void note_first_samples(std::size_t block);

  // Once all have been noted: the further samples to trace, which may be none.
  SampleRun plan(int first_count);
  // Returns the block's picture so far. `further` is read only if there were such samples.
  const TracedBlock& add(std::size_t block, const TracedBlock& further);

 private:
  struct Block {
    TracedBlock first;
    TracedBlock mean;
    std::uint64_t hash = 0;  // Of `first`.
    bool has_changed = true;
  };

  std::vector<Block> blocks_;
  SampleRun further_{0, 0};
  bool starts_again_ = true;
};

}  // namespace daedal::cpu

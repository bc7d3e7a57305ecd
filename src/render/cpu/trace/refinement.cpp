#include "render/cpu/trace/refinement.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace daedal::cpu {

void Refinement::resize(std::size_t block_count) {
  blocks_.assign(block_count, {});
  further_ = {0, 0};
}

void Refinement::note_first_samples(std::size_t block) {
  Block& held = blocks_[block];
  const std::uint64_t hash = std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(&held.first.colors), sizeof(held.first.colors)});
  held.has_changed = std::exchange(held.hash, hash) != hash;
}

SampleRun Refinement::plan(int first_count) {
  starts_again_ = std::ranges::any_of(blocks_, &Block::has_changed);
  const int so_far = starts_again_ ? first_count : further_.first + further_.count;
  further_ = {so_far, starts_again_ || so_far >= most_samples ? 0 : first_count};
  return further_;
}

const TracedBlock& Refinement::add(std::size_t block, const TracedBlock& further) {
  Block& held = blocks_[block];
  if (starts_again_) return held.mean = held.first;
  if (further_.count == 0) return held.mean;
  const float share =
      static_cast<float>(further_.count) / static_cast<float>(further_.first + further_.count);
  for (std::size_t k = 0; k < further.colors.size(); ++k) {
    for (int i = 0; i < block_pixels; ++i) {
      held.mean.colors[k][i] += (further.colors[k][i] - held.mean.colors[k][i]) * share;
    }
  }
  return held.mean;
}

}  // namespace daedal::cpu

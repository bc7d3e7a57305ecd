#include "core/arena.hpp"

#include <algorithm>
#include <new>

namespace daedal {
namespace {

// Pages that are never touched cost nothing, so blocks can be generous.
constexpr std::size_t first_block_size = std::size_t{1} << 20U;

}  // namespace

void Arena::Release::operator()(std::byte* bytes) const {
  ::operator delete (bytes, std::align_val_t{alignment});
}

void Arena::reserve(std::size_t bytes) {
  while (current_ < blocks_.size() && blocks_[current_].size - used_ < bytes) {
    ++current_;
    used_ = 0;
  }
  if (current_ < blocks_.size()) return;
  const std::size_t grown = blocks_.empty() ? first_block_size : 2 * blocks_.back().size;
  const std::size_t size = std::max(grown, 2 * bytes);
  auto* memory = static_cast<std::byte*>(::operator new (size, std::align_val_t{alignment}));
  blocks_.push_back({std::unique_ptr<std::byte, Release>(memory), size});
}

void* Arena::allocate_bytes(std::size_t bytes) {
  const std::size_t rounded = padded(bytes);
  reserve(rounded);
  std::byte* start = blocks_[current_].bytes.get() + used_;
  used_ += rounded;
  return start;
}

void Arena::reset() {
  current_ = 0;
  used_ = 0;
}

}  // namespace daedal

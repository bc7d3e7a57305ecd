// Items that never move, named by handles that cannot dangle.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/fail.hpp"

namespace daedal {

// The fields of `Handle::bits`. No pool is owner 0, so no living handle is null.
struct HandleBits {
  static constexpr unsigned index_width = 24;
  static constexpr unsigned generation_width = 24;
  static constexpr std::uint32_t max_index = (1U << index_width) - 1;
  static constexpr std::uint32_t max_generation = (1U << generation_width) - 1;

  std::uint16_t owner = 0;
  std::uint32_t generation = 0;
  std::uint32_t index = 0;

  static HandleBits unpack(std::uint64_t bits) {
    return {static_cast<std::uint16_t>(bits >> (index_width + generation_width)),
            static_cast<std::uint32_t>(bits >> index_width) & max_generation,
            static_cast<std::uint32_t>(bits) & max_index};
  }

  [[nodiscard]] std::uint64_t pack() const {
    return (std::uint64_t{owner} << (index_width + generation_width)) |
           (std::uint64_t{generation} << index_width) | index;
  }
};

// A number that none of the last 65,534 pools in this process got.
std::uint16_t new_pool_owner();

// Throws the error for a handle that `owner` does not know; `noun` is what it should name.
[[noreturn]] void fail_handle(std::uint64_t handle, std::uint16_t owner, std::string_view noun);

// Grows a chunk at a time, and reuses slots through a free list.
template <typename T>
class Pool {
 public:
  // Returns the new item's handle.
  std::uint64_t insert(T item) {
    const std::uint32_t index = take_slot();
    Slot& slot = slot_at(index);
    slot.item.emplace(std::move(item));
    ++size_;
    return HandleBits{owner_, slot.generation, index}.pack();
  }

  // Null for a null, stale or foreign handle.
  [[nodiscard]] T* find(std::uint64_t handle) const {
    const HandleBits bits = HandleBits::unpack(handle);
    if (bits.owner != owner_ || bits.index >= slot_count_) return nullptr;
    Slot& slot = slot_at(bits.index);
    return slot.item && slot.generation == bits.generation ? &*slot.item : nullptr;
  }

  // Like `find`, but throws.
  [[nodiscard]] T& get(std::uint64_t handle, std::string_view noun) const {
    T* item = find(handle);
    if (item == nullptr) fail_handle(handle, owner_, noun);
    return *item;
  }

  // The handle must be a living one.
  void erase(std::uint64_t handle) {
    const std::uint32_t index = HandleBits::unpack(handle).index;
    Slot& slot = slot_at(index);
    // The item dies last, so its destructor may use the pool.
    [[maybe_unused]] const std::optional<T> dying = std::exchange(slot.item, std::nullopt);
    --size_;
    // A slot that has used up its generations retires, so that no old handle comes back to life.
    if (slot.generation == HandleBits::max_generation) return;
    ++slot.generation;
    slot.next_free = std::exchange(first_free_, index);
  }

  // `visit` may insert and erase.
  template <typename Visit>
  void for_each(Visit visit) {
    for (std::uint32_t index = 0; index < slot_count_; ++index) {
      if (Slot& slot = slot_at(index); slot.item) visit(*slot.item);
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  static constexpr std::uint32_t chunk_size = 256;
  static constexpr std::uint32_t no_slot = ~0U;

  struct Slot {
    std::optional<T> item;
    std::uint32_t generation = 0;
    std::uint32_t next_free = no_slot;
  };
  using Chunk = std::array<Slot, chunk_size>;

  [[nodiscard]] Slot& slot_at(std::uint32_t index) const {
    return (*chunks_[index / chunk_size])[index % chunk_size];
  }

  std::uint32_t take_slot() {
    if (first_free_ != no_slot) return std::exchange(first_free_, slot_at(first_free_).next_free);
    if (slot_count_ > HandleBits::max_index) {
      fail(ErrorKind::limit, "there can be at most {} things of one kind", slot_count_);
    }
    if (slot_count_ % chunk_size == 0) chunks_.push_back(std::make_unique<Chunk>());
    return slot_count_++;
  }

  std::vector<std::unique_ptr<Chunk>> chunks_;
  std::uint32_t slot_count_ = 0;
  std::uint32_t first_free_ = no_slot;
  std::size_t size_ = 0;
  std::uint16_t owner_ = new_pool_owner();
};

}  // namespace daedal

// Slots that the quadtree's nodes take turns in, so that moving about allocates nothing.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace daedal::terrain {

// Each frame calls `want` for every node that it needs, then `make_room`, then `take` for each.
template <typename Slot>
class SlotPool {
 public:
  explicit SlotPool(std::size_t node_count)
      : slot_of_node_(node_count, none), wanted_(node_count) {}

  void begin_frame() {
    ++frame_;
    wanted_count_ = 0;
  }

  void want(std::size_t node) {
    if (wanted_[node] != frame_) ++wanted_count_;
    wanted_[node] = frame_;
  }

  // Grows with room to spare, since the next frames will need about as many.
  template <typename MakeSlot>
  void make_room(std::size_t most_needed, const MakeSlot& make_slot) {
    if (wanted_count_ <= slots_.size()) return;
    const std::size_t count = std::min(wanted_count_ + wanted_count_ / 4 + 8, most_needed);
    while (slots_.size() < count) {
      slots_.push_back(make_slot());
      node_of_slot_.push_back(none);
    }
  }

  // The slot that the node had, if no other has needed it since.
  Slot& take(std::size_t node) {
    if (slot_of_node_[node] == none) {
      while (is_wanted(hand_)) hand_ = (hand_ + 1) % slots_.size();
      if (node_of_slot_[hand_] != none) slot_of_node_[node_of_slot_[hand_]] = none;
      node_of_slot_[hand_] = static_cast<std::uint32_t>(node);
      slot_of_node_[node] = static_cast<std::uint32_t>(hand_);
    }
    return slots_[slot_of_node_[node]];
  }

  [[nodiscard]] std::span<Slot> slots() { return slots_; }
  [[nodiscard]] bool is_wanted(std::size_t slot) const {
    return node_of_slot_[slot] != none && wanted_[node_of_slot_[slot]] == frame_;
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> node_of_slot_;
  std::vector<std::uint32_t> slot_of_node_;
  std::vector<std::uint64_t> wanted_;  // The last frame in which each node was.
  std::uint64_t frame_ = 0;
  std::size_t wanted_count_ = 0;
  std::size_t hand_ = 0;
};

}  // namespace daedal::terrain

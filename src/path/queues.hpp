// The frontier: two exact priority queues. A node that improves is put in again, and whoever takes
// nodes out skips those that are done with.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "path/steps.hpp"

namespace daedal::path {

// A node, with whatever its search space wants to remember about how it was reached.
struct Arrival {
  std::uint32_t node = 0;
  std::uint32_t note = 0;
};

// A binary heap, for any costs. Of equal totals, the node nearest to the goal comes first.
class Heap {
 public:
  // Memory that is reserved and never touched costs nothing.
  explicit Heap(std::size_t nodes) { entries_.reserve(2 * nodes + 64); }

  void restart(Cost /*total*/) {
    entries_.clear();
    held_.key = none;
  }

  [[nodiscard]] bool empty() const { return held_.key == none && entries_.empty(); }

  void push(Arrival arrival, Cost cost, Cost estimate) {
    const Cost cells_to_go = std::min(estimate >> cell_bits, (Cost{1} << tie_bits) - 1);
    Entry entry{(cost + estimate) << tie_bits | cells_to_go, arrival};
    // The best newcomer is often the next to leave, and then need never enter the heap.
    if (entry.key < held_.key) std::swap(entry, held_);
    if (entry.key == none) return;
    entries_.push_back(entry);
    rise(entries_.size() - 1, entry);
  }

  Arrival pop() {
    Entry filler = held_;
    held_.key = none;
    if (entries_.empty() || filler.key <= entries_.front().key) return filler.arrival;
    const Arrival least = entries_.front().arrival;
    if (filler.key == none) {
      filler = entries_.back();
      entries_.pop_back();
    }
    if (!entries_.empty()) replace_root(filler);
    return least;
  }

 private:
  // Totals stay under 2^50: 2^26 cells, costs under 2^9 a move, and `diagonal_cost`.
  static constexpr int tie_bits = 12;
  static constexpr int cell_bits = 13;
  static constexpr Cost none = std::numeric_limits<Cost>::max();

  struct Entry {
    Cost key = none;
    Arrival arrival;
  };

  void rise(std::size_t hole, const Entry& entry) {
    for (; hole > 0 && entry.key < entries_[(hole - 1) / 2].key; hole = (hole - 1) / 2) {
      entries_[hole] = entries_[(hole - 1) / 2];
    }
    entries_[hole] = entry;
  }

  // Going all the way down and then back up takes no branch that is hard to predict.
  void replace_root(const Entry& entry) {
    const std::size_t last = entries_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child <= last; child = 2 * hole + 1) {
      if (child < last) child += std::size_t{entries_[child + 1].key < entries_[child].key};
      entries_[hole] = entries_[child];
      hole = child;
    }
    rise(hole, entry);
  }

  std::vector<Entry> entries_;
  Entry held_;
};

// A queue with no sorting, for cells of even cost under an estimate that is exact on open ground,
// or under none. A move then raises the total by one of just seven amounts: 0, 2 - r, 2r - 2, 1, r,
// 2 or 2r, where r is the square root of two. Totals leave in rising order, so the nodes that were
// raised by the same amount arrive in order too, and a plain first-in, first-out lane holds them.
// Nodes of the current total wait on a stack, which drives the search towards the goal.
class Lanes {
 public:
  // A node comes back only with a lower total, so it enters each lane once at most.
  explicit Lanes(std::size_t nodes) {
    for (Lane& lane : lanes_) lane.storage = std::make_unique_for_overwrite<Entries>(nodes + 1);
  }

  void restart(Cost total) {
    total_ = static_cast<std::uint32_t>(total);
    for (Lane& lane : lanes_) lane.front = lane.back = lane.storage.get();
  }

  [[nodiscard]] bool empty() const {
    return std::ranges::all_of(lanes_, [](const Lane& lane) { return lane.front == lane.back; });
  }

  void push(Arrival arrival, Cost cost, Cost estimate) {
    const auto total = static_cast<std::uint32_t>(cost + estimate);
    *lanes_[lane_by_rise[(total - total_) >> rise_bits]].back++ = {total, arrival.node};
  }

  Arrival pop() {
    Lane& stack = lanes_.front();
    if (stack.front == stack.back) take_next_total();
    return {.node = (--stack.back)->node};
  }

 private:
  // The rises differ in what is left above these bits.
  static constexpr int rise_bits = 12;
  static constexpr std::array<std::uint8_t, 10> lane_by_rise{0, 1, 2, 3, 4, 0, 5, 0, 0, 6};

  // Only differences between totals matter, and they are small, so totals may wrap.
  struct Entry {
    std::uint32_t total;
    std::uint32_t node;
  };

  // Not a vector, which would touch all its memory or test its room on every push.
  using Entries = Entry[];  // NOLINT(modernize-avoid-c-arrays)

  struct Lane {
    std::unique_ptr<Entries> storage;
    Entry* front = nullptr;
    Entry* back = nullptr;
  };

  void take_next_total() {
    constexpr std::uint32_t never = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t rise = never;
    for (std::size_t i = 1; i < lanes_.size(); ++i) {
      const Lane& lane = lanes_[i];
      rise = std::min(rise, lane.front != lane.back ? lane.front->total - total_ : never);
    }
    total_ += rise;
    Entry* top = lanes_.front().back;
    for (std::size_t i = 1; i < lanes_.size(); ++i) {
      Lane& lane = lanes_[i];
      while (lane.front != lane.back && lane.front->total == total_) *top++ = *lane.front++;
    }
    lanes_.front().back = top;
  }

  std::array<Lane, 7> lanes_;  // The first is the stack.
  std::uint32_t total_ = 0;
};

}  // namespace daedal::path

// What a frame's draw callbacks did, so that it can be built again without them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <daedal/scene.hpp>
#include <optional>
#include <span>
#include <vector>

namespace daedal {

class CallbackResults {
 public:
  void begin(std::size_t instance_count) {
    entries_.clear();
    settled_ = 0;
    instance_count_ = instance_count;
  }

  // Each instance comes at most once. There is room for all of them, so that it takes no allocation
  // when more come into view.
  void add(std::uint32_t instance, const DrawParameters& parameters) {
    entries_.reserve(std::bit_ceil(instance_count_));
    entries_.push_back({instance, parameters});
  }

  // Lets `find` see all that were added.
  void settle() {
    const auto by_instance = &Entry::instance;
    if (!std::ranges::is_sorted(entries_, {}, by_instance))
      std::ranges::sort(entries_, {}, by_instance);
    settled_ = entries_.size();
  }

  // Keeps those of a frame that is finished, with their room.
  void keep(const CallbackResults& finished) {
    entries_.reserve(finished.entries_.capacity());
    entries_ = finished.entries_;
    settle();
    is_finished_ = true;
  }

  // Nothing if that instance's callback has yet to run.
  [[nodiscard]] std::optional<DrawParameters> find(std::uint32_t instance) const {
    const std::span settled = std::span(entries_).first(settled_);
    const auto found = std::ranges::lower_bound(settled, instance, {}, &Entry::instance);
    if (found != settled.end() && found->instance == instance) return found->parameters;
    return is_finished_ ? std::optional(DrawParameters{}) : std::nullopt;
  }

 private:
  struct Entry {
    std::uint32_t instance;
    DrawParameters parameters;
  };

  std::vector<Entry> entries_;
  std::size_t settled_ = 0;
  std::size_t instance_count_ = 0;
  bool is_finished_ = false;
};

}  // namespace daedal

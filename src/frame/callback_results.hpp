// What a frame's draw callbacks did, so that it can be built again without them.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <daedal/scene.hpp>
#include <optional>
#include <vector>

namespace daedal {

class CallbackResults {
 public:
  void begin(std::size_t instance_count) {
    entries_.clear();
    instance_count_ = instance_count;
  }

  // Instances come in rising order. There is room for all of them, so that it takes no allocation
  // when more come into view.
  void add(std::uint32_t instance, const DrawParameters& parameters) {
    entries_.reserve(std::bit_ceil(instance_count_));
    entries_.push_back({instance, parameters});
  }

  // Keeps those of a frame that is finished, with their room.
  void keep(const CallbackResults& finished) {
    entries_.reserve(finished.entries_.capacity());
    entries_ = finished.entries_;
    is_finished_ = true;
  }

  // Nothing if that instance's callback has yet to run.
  [[nodiscard]] std::optional<DrawParameters> find(std::uint32_t instance) const {
    const auto found = std::ranges::lower_bound(entries_, instance, {}, &Entry::instance);
    if (found != entries_.end() && found->instance == instance) return found->parameters;
    return is_finished_ ? std::optional(DrawParameters{}) : std::nullopt;
  }

 private:
  struct Entry {
    std::uint32_t instance;
    DrawParameters parameters;
  };

  std::vector<Entry> entries_;
  std::size_t instance_count_ = 0;
  bool is_finished_ = false;
};

}  // namespace daedal

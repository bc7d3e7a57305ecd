// A model's description, with a layout of the numbers that its clips change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/model.hpp>
#include <optional>
#include <vector>

namespace daedal {

// 3 for a cubic channel, else 1.
std::size_t values_per_key(const Channel& channel);
// The numbers in one value of a channel that has keys.
std::size_t width_of(const Channel& channel);

// One property of one node, and where its numbers lie in a list like `Rig::rest`.
struct Track {
  std::uint32_t node = 0;
  AnimatedProperty property = AnimatedProperty::position;
  std::size_t offset = 0;
  std::size_t width = 0;  // At least that of each of its channels.
};

struct RigClip {
  double duration = 0;
  std::vector<std::uint32_t> tracks;  // One for each channel.
};

struct Rig {
  // The description must have passed its checks.
  explicit Rig(ModelDesc checked);

  ModelDesc desc;
  // Whatever any clip changes, and all morph weights.
  std::vector<Track> tracks;
  std::vector<float> rest;
  std::vector<RigClip> clips;
  std::vector<std::optional<std::uint32_t>> morph_tracks;  // One for each node.
};

}  // namespace daedal

// A picture that back ends draw into.
#pragma once

#include <cstdint>
#include <daedal/engine.hpp>
#include <vector>

#include "resources/device_copy.hpp"

namespace daedal {

struct LastFrame;

struct TargetResource {
  [[nodiscard]] bool matches(const TargetDesc& desc) const;
  // Loses the ground truth, and the picture unless that is current and keeps its size.
  void assign(const TargetDesc& desc);

  [[nodiscard]] bool is_current() const { return image_is_current && truth_is_current; }
  [[nodiscard]] bool has_truth() const {
    return !truth.depth.empty() || !truth.ids.empty() || !truth.normals.empty();
  }

  // The CPU draws straight into this; a GPU fills it when the target is read.
  Image image;
  // Whether `image` holds the latest frame.
  bool image_is_current = true;
  // Likewise. Each part is empty, or has one entry a pixel and is drawn.
  GroundTruth truth;
  bool truth_is_current = true;
  std::uint64_t version = 1;      // Changes with the size, and with the parts of `truth`.
  std::vector<Texture> textures;  // Those that show it. Some may have been destroyed.
  bool refines = false;           // Whether `trace` adds samples while the picture stays the same.
  DeviceCopies copies;
  std::shared_ptr<LastFrame> last_frame;  // The engine's, if a GPU drew it.
};

}  // namespace daedal

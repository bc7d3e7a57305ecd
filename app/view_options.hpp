// What the flags of `daedal view` ask for.
#pragma once

#include <daedal/model.hpp>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "draw_options.hpp"

namespace daedal::app {

struct ViewOptions {
  ViewOptions() { draw.samples = 4; }

  DrawOptions draw;
  std::vector<std::filesystem::path> files;
  std::filesystem::path asset_root;
  std::optional<int> scene;
  // A clip's name or position, or "none".
  std::optional<std::string> animation;

  std::optional<int> camera_index;
  std::optional<Intrinsics> intrinsics;
  std::optional<float> azimuth;  // Radians, as is the elevation.
  std::optional<float> elevation;
  bool turntable = false;

  std::filesystem::path hdri_file;
  float studio_intensity = 1.0F;
};

}  // namespace daedal::app

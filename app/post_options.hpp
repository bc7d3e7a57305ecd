// The flags for post effects.
#pragma once

#include <daedal/camera.hpp>
#include <optional>

#include "command.hpp"

namespace daedal::app {

// What has no flag stays as the command's own view has it.
struct PostOptions {
  void apply_to(View& view) const;

  std::optional<float> fog_density;
  std::optional<glm::vec3> fog_color;   // sRGB.
  std::optional<glm::vec2> fog_height;  // And its base.
};

FlagGroup post_flags(PostOptions& options);

}  // namespace daedal::app

// The flags for post effects.
#pragma once

#include <daedal/camera.hpp>
#include <optional>

#include "command.hpp"

namespace daedal::app {

// What has no flag stays as the command's own view has it.
struct PostOptions {
  // All but motion blur, for a subject of about this size.
  void apply_to(View& view, float size_in_metres) const;
  [[nodiscard]] bool blurs_motion() const { return shutter > 0; }
  [[nodiscard]] bool changes_picture() const {
    return depth_of_field || blurs_motion() || bloom || occlusion_strength || fog_density;
  }

  std::optional<DepthOfField> depth_of_field;
  float shutter = 0;  // As a share of a frame's time.
  std::optional<Bloom> bloom;
  std::optional<float> occlusion_strength;
  std::optional<float> occlusion_radius;
  std::optional<float> fog_density;
  std::optional<glm::vec3> fog_color;   // sRGB.
  std::optional<glm::vec2> fog_height;  // And its base.
};

FlagGroup post_flags(PostOptions& options);

}  // namespace daedal::app

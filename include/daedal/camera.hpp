// Where a picture is taken from, and how.
#pragma once

#include <daedal/math.hpp>

namespace daedal {

/// A camera. Unrotated, it looks along -Z with +Y up. Its width follows the target's shape.
struct Camera {
  glm::vec3 position{0.0F};
  glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
  /// The vertical field of view in radians.
  float view_angle = pi / 3.0F;
  /// Above 0, the camera is orthographic and its view is this many metres high.
  float orthographic_height = 0.0F;
  /// Metres along the view axis between which things show. A perspective camera's near plane
  /// must be above 0, and its far plane may be `infinity`.
  float near_plane = 0.05F;
  float far_plane = 1000.0F;

  /// A camera at `position` that has `focal_point` in the middle of its picture.
  static Camera looking_at(const glm::vec3& position, const glm::vec3& focal_point,
                           const glm::vec3& up = {0.0F, 1.0F, 0.0F});
  /// A camera that sees all of `bounds` from the front, a little above and to the right, in any
  /// picture that is at least as wide as high.
  static Camera framing(const Bounds& bounds);
};

/// How the light from lit surfaces is fitted into the display's range.
enum class ToneMapping {
  none,     ///< Clips.
  neutral,  ///< Khronos PBR Neutral: true colours, soft highlights.
  aces,     ///< A filmic curve with more contrast.
};

/// One picture of a scene.
struct View {
  Camera camera{};
  /// The linear colour behind everything, where the scene has no skybox.
  glm::vec3 background{0.0F};
  ToneMapping tone_mapping = ToneMapping::neutral;
};

}  // namespace daedal

// Where a picture is taken from, and how.
#pragma once

#include <daedal/handle.hpp>
#include <daedal/image.hpp>
#include <daedal/math.hpp>
#include <daedal/post_effects.hpp>
#include <daedal/ray.hpp>
#include <optional>

namespace daedal {

class Overlay;

/// A pinhole camera's matrix in pixels, as OpenCV has it: the top left pixel's centre is (0, 0).
struct Intrinsics {
  /// The focal lengths.
  float fx = 0.0F;
  float fy = 0.0F;
  /// Where the view axis shows.
  float cx = 0.0F;
  float cy = 0.0F;
};

/// From where, and for what picture, `Camera::framing` looks. Angles are in radians.
struct FramingDesc {
  /// Round the vertical axis, from +Z towards +X; and up from level.
  float azimuth = pi / 6.0F;
  float elevation = pi / 9.0F;
  /// The vertical field of view.
  float view_angle = pi / 6.0F;
  /// The picture's width over its height.
  float aspect = 1.0F;
};

/// A camera. Unrotated, it looks along -Z with +Y up. Its width follows the target's shape.
struct Camera {
  /// In the world.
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
  /// How far right of and above the picture's middle the view axis shows; 1 is at the edge.
  glm::vec2 shift{0.0F};
  /// How much wider than high the view through one pixel is.
  float pixel_aspect = 1.0F;

  /// A camera at `position` that has `focal_point` in the middle of its picture.
  static Camera looking_at(const glm::vec3& position, const glm::vec3& focal_point,
                           const glm::vec3& up = {0.0F, 1.0F, 0.0F});
  /// A camera that sees all of `bounds`, from a distance that is the same on every side. By default
  /// it is in front, a little above and to the right, and suits any picture at least as wide as
  /// high.
  static Camera framing(const Bounds& bounds, const FramingDesc& desc = {});

  /// This camera with the lens that has these intrinsics in a picture of this size.
  [[nodiscard]] Camera with_intrinsics(const Intrinsics& intrinsics, Size size) const;
  /// The intrinsics in a picture of this size. Throws for an orthographic camera.
  [[nodiscard]] Intrinsics intrinsics(Size size) const;
  /// From the world to the camera's space as OpenCV has it: x right, y down and z ahead, so that z
  /// is what `GroundTruth::depth` holds. As in any glm matrix, the first index is the column.
  [[nodiscard]] glm::mat4 extrinsics() const;
  /// From the near plane to the far one, through a place in a picture of this size: pixels from its
  /// top left corner, so that the first pixel's centre is (0.5, 0.5).
  [[nodiscard]] Ray ray_through(const glm::vec2& place, Size size) const;
  /// The place at which a point of the world shows, counted likewise; it may lie outside the
  /// picture. None for a point that is not in front of the camera.
  [[nodiscard]] std::optional<glm::vec2> project(const glm::vec3& point, Size size) const;
};

/// How the light from lit surfaces is fitted into the display's range.
enum class ToneMapping {
  none,     ///< Clips.
  neutral,  ///< Khronos PBR Neutral: true colours, soft highlights.
  aces,     ///< A filmic curve with more contrast.
};

/// One picture of a scene.
struct View {
  /// Where it is taken from.
  Camera camera{};
  /// The linear colour behind everything, where the scene has no skybox.
  glm::vec3 background{0.0F};
  /// For lit surfaces alone.
  ToneMapping tone_mapping = ToneMapping::neutral;
  /// Anti-aliasing: 1 or 4 samples a pixel. `trace` takes any number up to 65536.
  int samples = 1;
  /// Leaves the picture transparent where the background or the skybox would show.
  bool transparent = false;
  /// From 1 to 16: the most samples that keep a trilinear texture sharp at grazing angles.
  int anisotropy = 1;
  /// The texels along a side of each shadow map, from 64 to 4096.
  int shadow_map_side = 1024;
  /// Metres along the view axis past which directional lights' shadows may end. Less is sharper.
  float shadow_distance = infinity;
  /// For every material that has no effect or passes of its own.
  Effect effect{};
  /// How often light is reflected, up to 8, before the environment stands in for the scene. Back
  /// ends other than `trace` reflect it only in flat mirrors, and at most twice.
  int reflection_depth = 4;
  /// Post effects, which are all off by default.
  Fog fog{};
  AmbientOcclusion ambient_occlusion{};
  DepthOfField depth_of_field{};
  Bloom bloom{};
  /// Motion blur: the time that the shutter is open, as a share of that since `previous_camera` and
  /// `Scene::mark_motion_start`. Films use 0.5.
  float shutter = 0.0F;
  /// The camera in the frame before. Without one it counts as still, as it should after a cut.
  std::optional<Camera> previous_camera{};
  /// Leaves out what lies behind large, solid things. The picture stays the same. It pays where
  /// hundreds of nodes are hidden, as in a street or a building.
  bool occlusion_culling = false;
  /// About how many pixels a coarser level of detail may move a surface by; 0 keeps meshes whole.
  float detail_error = 1.0F;
  /// Drawn last, over the finished picture. It need last only until `render` returns.
  const Overlay* overlay = nullptr;
};

}  // namespace daedal

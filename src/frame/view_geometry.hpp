// What a camera sees: its matrices, its frustum, and how far away things are.
#pragma once

#include <algorithm>
#include <daedal/camera.hpp>
#include <daedal/image.hpp>

#include "frame/frustum.hpp"
#include "frame/snapshot.hpp"

namespace daedal {

struct Sphere {
  glm::dvec3 centre{0.0};
  double radius = 0;
};

// Everything here is relative to `origin()`, as in a snapshot. A depth is a distance along the
// view axis.
class ViewGeometry {
 public:
  // The camera has been checked.
  ViewGeometry(const Camera& camera, Size size);

  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] bool orthographic() const { return camera_.orthographic_height > 0; }
  [[nodiscard]] const glm::vec3& origin() const { return origin_; }
  [[nodiscard]] const glm::vec3& position() const { return position_; }
  [[nodiscard]] const glm::vec3& forward() const { return forward_; }
  [[nodiscard]] const Frustum& frustum() const { return frustum_; }
  [[nodiscard]] glm::dmat4 projection() const;
  // From the world itself, with no regard to `origin()`.
  [[nodiscard]] glm::mat4 view_from_world() const;

  // What a mirror in `plane`, whose normal is on this camera's side, shows in the part of this
  // picture that starts at the pixel `corner`. Left and right are swapped, which keeps fronts as
  // they are. Only the new camera's lens is in `camera()`, and `projection()` lacks the mirror's
  // near plane.
  [[nodiscard]] ViewGeometry mirrored(const glm::dvec4& plane, glm::ivec2 corner, Size size) const;

  // Lights and shadows are planned for these too. They must outlast the plans.
  void set_mirrored_frusta(std::span<const Frustum> frusta) { mirrored_frusta_ = frusta; }
  [[nodiscard]] bool has_mirrors() const { return !mirrored_frusta_.empty(); }
  // Whether a box or a light may show, directly or in a mirror.
  template <typename Thing>
  [[nodiscard]] bool may_show(const Thing& thing) const {
    const auto sees = [&thing](const Frustum& frustum) { return frustum.may_see(thing); };
    return sees(frustum_) || std::ranges::any_of(mirrored_frusta_, sees);
  }

  // A view through this camera, with nothing in it yet.
  [[nodiscard]] ViewSnapshot empty_view(ViewKind kind, TargetResource& target) const;

  [[nodiscard]] float least_depth_of(const Bounds& box) const;
  // How far away a box's nearest point is, and its centre.
  [[nodiscard]] float distance_to_nearest(const Bounds& box) const;
  [[nodiscard]] float distance_to_centre(const Bounds& box) const;

  // The metres that a pixel is high at this depth.
  [[nodiscard]] double pixel_height_at(double depth) const;
  // The least depth of a point that shows and is this far from a perspective camera.
  [[nodiscard]] double least_depth_at(double distance) const;
  // Around all that shows between two depths. Its radius does not change as the camera moves.
  [[nodiscard]] Sphere sphere_around(double near, double far) const;

 private:
  [[nodiscard]] glm::dmat4 view_matrix_at(const glm::dvec3& eye) const;
  void crop(glm::ivec2 corner, Size size);
  // Half the picture's width and height in metres.
  [[nodiscard]] glm::dvec2 half_extent_at(double depth) const;

  Camera camera_;
  Size size_;
  glm::vec3 origin_;
  glm::vec3 position_;
  glm::dmat3 axes_;
  glm::vec3 forward_;
  glm::dvec2 shape_;     // The picture's width and height, over the uncropped one's height.
  double half_slope_{};  // The tangent of half the view angle.
  glm::mat4 view_projection_{};
  Frustum frustum_;
  std::span<const Frustum> mirrored_frusta_;
};

}  // namespace daedal

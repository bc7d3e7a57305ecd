#include "frame/view_checks.hpp"

#include "core/checks.hpp"
#include "core/fail.hpp"
#include "core/geometry.hpp"
#include "frame/fog.hpp"
#include "frame/post_plan.hpp"

namespace daedal {
namespace {

void check_camera(const Camera& camera) {
  constexpr Rules rules{"a camera"};
  rules.require(is_finite(camera.position), "position must be finite");
  rules.require(is_rotation(camera.rotation), "rotation must be finite and not zero");
  rules.require(camera.view_angle > 0 && camera.view_angle < pi,
                "view angle must be between 0 and pi");
  rules.require(camera.orthographic_height >= 0 && camera.orthographic_height < infinity,
                "orthographic height must be finite and not negative");
  rules.require(camera.far_plane > camera.near_plane, "far plane must lie beyond its near plane");
  if (camera.orthographic_height > 0) {
    rules.require(camera.far_plane - camera.near_plane < infinity,
                  "near and far planes must be finite if it is orthographic");
  } else {
    rules.require(camera.near_plane > 0, "near plane must be above 0");
  }
  rules.require(is_finite(camera.shift), "shift must be finite");
  rules.require(camera.pixel_aspect > 0 && camera.pixel_aspect < infinity,
                "pixel aspect must be finite and above 0");
}

void check_post_effects(const View& view) {
  const auto require = [](float value, float low, float high, std::string_view name) {
    if (value >= low && value <= high) return;
    fail(ErrorKind::invalid_argument, "a view's {} must be from {} to {}, not {}", name, low, high,
         value);
  };
  require(view.depth_of_field.focus_distance, 1.0e-9F, 1.0e9F, "focus distance");
  require(view.depth_of_field.aperture, 0, 1.0e9F, "aperture");
  require(view.shutter, 0, 1.0e6F, "shutter");
  require(view.bloom.strength, 0, 100, "bloom strength");
  require(view.bloom.threshold, 0, post::max_excess, "bloom threshold");
  require(view.ambient_occlusion.strength, 0, 100, "ambient occlusion strength");
  require(view.ambient_occlusion.radius, 1.0e-9F, 1.0e9F, "ambient occlusion radius");
}

}  // namespace

void check_view(const View& view, bool is_traced) {
  constexpr Rules rules{"a view"};
  check_camera(view.camera);
  if (view.previous_camera) check_camera(*view.previous_camera);
  check_fog(view.fog);
  check_post_effects(view);
  rules.require(is_finite(view.background), "background must be finite");
  rules.require(is_traced || view.samples == 1 || view.samples == 4, "samples must be 1 or 4");
  rules.require(view.samples >= 1 && view.samples <= 65536, "samples must be from 1 to 65536");
  rules.require(view.reflection_depth >= 0 && view.reflection_depth <= 8,
                "reflection depth must be from 0 to 8");
  rules.require(view.anisotropy >= 1 && view.anisotropy <= 16, "anisotropy must be from 1 to 16");
  rules.require(view.shadow_map_side >= 64 && view.shadow_map_side <= 4096,
                "shadow map side must be from 64 to 4096");
  rules.require(view.detail_error >= 0, "detail error must not be negative");
  rules.require(view.shadow_distance >= 0, "shadow distance must not be negative");
}

}  // namespace daedal

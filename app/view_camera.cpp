// Combining the camera flags with a model's size and its own cameras.
#include "view_camera.hpp"

#include <algorithm>

#include "toolkit/directions.hpp"

namespace daedal::app {
namespace {

Camera with_lens_flags(Camera camera, const ViewOptions& options) {
  const CameraOptions& wanted = options.draw.camera;
  if (wanted.view_angle || options.intrinsics) camera.orthographic_height = 0;
  if (options.intrinsics)
    return camera.with_intrinsics(*options.intrinsics, options.draw.resolution);
  camera.view_angle = wanted.view_angle.value_or(camera.view_angle);
  camera.orthographic_height = wanted.orthographic_height.value_or(camera.orthographic_height);
  return camera;
}

// A camera in a file has no focal point, so it gets the one that is as far ahead as the model.
studio::Shot shot_from_file(const Camera& camera, const Exhibit& exhibit) {
  const glm::vec3 forward = toolkit::forward_of(camera.rotation);
  const float ahead = glm::dot(studio::middle_of(exhibit.bounds()) - camera.position, forward);
  const float least = studio::radius_of(exhibit.bounds()) / 10;
  return {camera, camera.position + forward * std::max(ahead, least)};
}

void aim(studio::Shot& shot) {
  shot.camera.rotation =
      Camera::looking_at(shot.camera.position, shot.focal_point, shot.up).rotation;
}

}  // namespace

studio::Shot choose_shot(Exhibit& exhibit, const ViewOptions& options, Size size, bool turntable) {
  const auto turned = [&](const studio::Shot& shot) {
    return studio::orbit(shot, options.azimuth.value_or(0), options.elevation.value_or(0));
  };
  if (const auto own =
          options.camera_index ? exhibit.camera(*options.camera_index) : std::nullopt) {
    return turned(shot_from_file(with_lens_flags(*own, options), exhibit));
  }

  const CameraOptions& wanted = options.draw.camera;
  studio::ShotDesc desc{.size = size, .turntable = turntable};
  desc.lens = with_lens_flags(desc.lens, options);
  desc.azimuth = options.azimuth.value_or(desc.azimuth);
  desc.elevation = options.elevation.value_or(desc.elevation);
  desc.up = wanted.view_up.value_or(desc.up);
  studio::Shot shot = studio::frame(exhibit.bounds(), desc);

  if (wanted.position) shot.camera.position = *wanted.position - exhibit.origin();
  if (wanted.focal_point) shot.focal_point = *wanted.focal_point - exhibit.origin();
  if (wanted.position || wanted.focal_point) aim(shot);
  return wanted.position ? turned(shot) : shot;
}

}  // namespace daedal::app

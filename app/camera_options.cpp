// Placing a camera from the command line.
#include "camera_options.hpp"

#include "studio/shot.hpp"
#include "toolkit/directions.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

// Metres: from molecules to the solar system.
constexpr double min_height = 1e-9;
constexpr double max_distance = 1e12;

glm::vec3 parse_point(std::string_view text) {
  return parse_triple(text, -max_distance, max_distance);
}

}  // namespace

FlagGroup camera_flags(CameraOptions& options) {
  return {"Camera",
          {
              {"--camera-position", "X,Y,Z", "Where the camera is, in metres; +Y is up",
               [&](std::string_view text) { options.position = parse_point(text); }},
              {"--camera-focal-point", "X,Y,Z", "What it looks at",
               [&](std::string_view text) { options.focal_point = parse_point(text); }},
              {"--camera-view-up", "X,Y,Z", "What points up in the picture (0,1,0)",
               [&](std::string_view text) { options.view_up = parse_point(text); }},
              {"--camera-view-angle", "DEG",
               "The vertical field of view (60; view 30, mouse 35, path 40)",
               [&](std::string_view text) {
                 options.view_angle = radians(parse_float(text, 0.01, 179));
               }},
              {"--camera-orthographic", "HEIGHT", "No perspective: the view's height in metres",
               [&](std::string_view text) {
                 options.orthographic_height = parse_float(text, min_height, max_distance);
               }},
          }};
}

void check(const CameraOptions& options) {
  if (options.position && options.position == options.focal_point) {
    throw UsageError("--camera-position and --camera-focal-point must differ");
  }
  if (options.view_up == glm::vec3(0.0F)) throw UsageError("--camera-view-up must have a length");
}

Camera place_camera(const CameraOptions& options, const Camera& own, const Bounds& bounds) {
  Camera camera = own;
  const glm::vec3 up = options.view_up.value_or(glm::vec3(0, 1, 0));
  if (options.position || options.focal_point) {
    camera = Camera::looking_at(options.position.value_or(own.position),
                                options.focal_point.value_or(studio::middle_of(bounds)), up);
  } else if (options.view_up) {
    camera.rotation = Camera::looking_at({}, toolkit::forward_of(own.rotation), up).rotation;
  }
  camera.view_angle = options.view_angle.value_or(own.view_angle);
  camera.orthographic_height = options.orthographic_height.value_or(own.orthographic_height);
  studio::fit_planes(camera, bounds);
  return camera;
}

}  // namespace daedal::app

// Painting a theme's sky: clouds overhead, and a sea of them below the maze.
#include "maze/art/sky.hpp"

namespace daedal::maze {
namespace {

constexpr int face_side = 256;

Color color_towards(const glm::vec3& direction, const Sky& sky, const glm::vec3& sun,
                    const Noise& noise) {
  const bool is_below = direction.y < 0;
  const float altitude = std::abs(direction.y);
  Color color = glm::mix(is_below ? sky.nadir : sky.zenith, sky.horizon, glow(altitude, 1.1F));

  // The clouds lie on a shallow dome. They are lit where they thin out towards the sun.
  const glm::vec2 place =
      glm::vec2(direction.x, direction.z) * ((is_below ? 0.62F : 0.34F) / (altitude + 0.22F));
  const float density = noise(place);
  const float thinning = density - noise(place + glm::vec2(sun.x, sun.z) * 0.012F);
  const Color cloud = glm::mix(sky.shaded_cloud, sky.lit_cloud, ramp(-0.45F, 0.3F, thinning));
  const float cover = ramp(-0.1F, 0.5F, density + sky.cloud_cover - 0.5F);
  // Those below are a backdrop to the maze, and must not outshine it.
  color = glm::mix(color, cloud, cover * ramp(0, 0.18F, altitude) * (is_below ? 0.5F : 0.95F));

  const float from_sun = glm::distance(direction, sun);
  return glm::mix(color, sky.sun_glow,
                  std::min(0.7F * glow(from_sun, 1.0F) + glow(from_sun, 0.25F), 1.0F));
}

}  // namespace

Image paint_sky(const Theme& theme, const Noise& noise) {
  const glm::vec3 sun = glm::normalize(theme.lighting.towards_sun);
  Image image({face_side, face_side * toolkit::skybox_faces});
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < face_side; ++x) {
      const glm::vec3 direction = glm::normalize(toolkit::point_on_skybox(x, y, face_side));
      image.at(x, y) = to_pixel(color_towards(direction, theme.sky, sun, noise));
    }
  }
  return image;
}

}  // namespace daedal::maze

#include "terrain/look/daylight.hpp"

#include "terrain/look/detail.hpp"
#include "terrain/noise.hpp"
#include "toolkit/directions.hpp"
#include "toolkit/painting.hpp"

namespace daedal::terrain {
namespace {

// The sky's colours are sRGB.
struct SkyPalette {
  explicit SkyPalette(float sun_elevation)
      : day(glm::smoothstep(0.0F, 0.4F, sun_elevation)),
        zenith(glm::mix(glm::vec3(0.2F, 0.3F, 0.54F), {0.2F, 0.41F, 0.76F}, day)),
        horizon(glm::mix(glm::vec3(0.74F, 0.68F, 0.72F), {0.69F, 0.79F, 0.93F}, day)),
        sunlight(glm::mix(glm::vec3(1, 0.72F, 0.5F), {1, 0.955F, 0.87F}, day)) {}

  float day;  // 0 at sunset.
  glm::vec3 zenith;
  glm::vec3 horizon;
  glm::vec3 sunlight;
};

glm::vec3 sky_color(const glm::vec3& way, const glm::vec3& sun, const SkyPalette& palette,
                    float clouds) {
  const float depth = 0.16F / (0.16F + way.y) * (1 - way.y);
  glm::vec3 color = glm::mix(palette.zenith, palette.horizon, depth);

  // Streaks of high cloud on a shallow dome.
  const glm::vec2 place = glm::vec2(way.x + 0.5F * way.z, way.z) / (way.y + 0.12F);
  const float density = 0.6F * patchiness_at(place * glm::vec2(0.022F, 0.05F)) +
                        0.4F * patchiness_at(place * glm::vec2(0.05F, 0.11F));
  const float clear_of_haze = glm::smoothstep(0.0F, 0.14F, way.y);
  const float cover = glm::smoothstep(0.0F, 0.8F, density + clouds - 0.85F);
  color = glm::mix(color, glm::mix(palette.sunlight, glm::vec3(0.97F), 0.7F),
                   0.9F * cover * clear_of_haze);

  const float from_sun = glm::distance(way, sun);
  const float glow = 0.06F / (0.03F + from_sun) * std::max(1 - from_sun / 1.4F, 0.0F);
  return glm::mix(color, glm::mix(palette.sunlight, glm::vec3(1.0F), std::min(glow / 2, 1.0F)),
                  std::min(glow * glm::smoothstep(0.0F, 0.04F, way.y), 1.0F));
}

// A column of six cube faces. Below the horizon it is the haze's colour.
Image paint_skybox(const glm::vec3& sun, const SkyPalette& palette, float clouds) {
  constexpr int side = 512;
  Image image({side, toolkit::skybox_faces * side}, toolkit::to_pixel(palette.horizon));
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < side; ++x) {
      const glm::vec3 way = toolkit::point_on_skybox(x, y, side);
      if (way.y < 0) break;
      // Dither hides the bands of so slow a gradient.
      const glm::vec3 color =
          sky_color(glm::normalize(way), sun, palette, clouds) + (chance({x, y}, 30) - 0.5F) / 255;
      image.at(x, y) = toolkit::to_pixel(color);
    }
  }
  return image;
}

}  // namespace

Environment ambient_light_of(const Sky& sky) {
  const float brightness = glm::mix(0.7F, 1.0F, SkyPalette(sky.sun_elevation).day);
  return {.sky_light = glm::vec3(0.41F, 0.48F, 0.62F) * brightness,
          .ground_light = glm::vec3(0.3F, 0.29F, 0.26F) * brightness};
}

Daylight::Daylight(Holdings& holdings, const Sky& sky, const Bounds& land)
    : scene_(holdings.scene), environment_(ambient_light_of(sky)) {
  const SkyPalette palette(sky.sun_elevation);
  const glm::vec3 sun = toolkit::forward_of(heading_and_pitch(sky.sun_azimuth, sky.sun_elevation));
  scene_.add(Light{.color = from_srgb(palette.sunlight),
                   .intensity = 1.5F * pi,
                   .direction = -sun,
                   .casts_shadows = sky.shadows},
             holdings.root);

  const float side = std::max(land.max.x, land.max.z);
  haze_ = {.density = sky.haze * 1.7F / side,
           .color = from_srgb(palette.horizon),
           .height = std::max((land.max.y - land.min.y) * 0.6F, side / 40),
           .base = land.min.y,
           .sky_distance = 0};
  environment_.skybox =
      holdings.keep(holdings.engine.create_skybox(paint_skybox(sun, palette, sky.clouds)));
}

Daylight::~Daylight() {
  if (is_shining_) scene_.set_environment({});
}

void Daylight::shine_on(View& view) {
  if (!is_shining_) scene_.set_environment(environment_);
  is_shining_ = true;
  view.fog = haze_;
}

}  // namespace daedal::terrain

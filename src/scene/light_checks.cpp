#include "scene/light_checks.hpp"

#include "core/geometry.hpp"
#include "resources/store.hpp"

namespace daedal {

void check_light(const Light& light) {
  if (!is_finite(light.color * light.intensity) || !is_finite(light.position) ||
      !is_finite(light.direction)) {
    fail(ErrorKind::invalid_argument, "a light's colour, intensity and place must be finite");
  }
  if (light.type != LightType::point && light.direction == glm::vec3(0.0F)) {
    fail(ErrorKind::invalid_argument, "a {} light needs a direction",
         light.type == LightType::spot ? "spot" : "directional");
  }
  if (!(light.range > 0)) fail(ErrorKind::invalid_argument, "a light's range must be above 0");
  const bool is_sun = light.type == LightType::directional;
  if (!(light.radius >= 0 && light.radius < infinity) || (is_sun && light.radius > 1)) {
    fail(ErrorKind::invalid_argument, "a light's radius must be {}, not {}",
         is_sun ? "from 0 to 1 radian" : "finite and not negative", light.radius);
  }
  const float inner = light.inner_cone_angle;
  const float outer = light.outer_cone_angle;
  const bool cone_is_sound = inner >= 0 && inner <= outer && outer > 0 && outer <= pi / 2;
  if (light.type == LightType::spot && !cone_is_sound) {
    fail(ErrorKind::invalid_argument,
         "a spot light's cone angles must rise from 0 to at most pi / 2, not from {} to {}", inner,
         outer);
  }
}

void check_model_lights(const ModelDesc& model) {
  for (std::size_t number = 0; number < model.nodes.size(); ++number) {
    try {
      if (const std::optional<Light>& light = model.nodes[number].light) check_light(*light);
    } catch (const Error& error) {
      fail(error.kind(), "the model's node {}: {}", number, error.what());
    }
  }
}

void check_environment(const ResourceStore& store, const Environment& environment) {
  if (environment.skybox && !store.get(environment.skybox).is_skybox) {
    fail(ErrorKind::invalid_argument, "a skybox must come from Engine::create_skybox");
  }
  if (!is_finite(environment.sky_light) || !is_finite(environment.ground_light)) {
    fail(ErrorKind::invalid_argument, "an environment's light must be finite");
  }
  store.check_if_set(environment.map);
  if (!std::isfinite(environment.map_intensity) || environment.map_intensity < 0) {
    fail(ErrorKind::invalid_argument,
         "an environment's map intensity must be finite and not negative");
  }
}

}  // namespace daedal

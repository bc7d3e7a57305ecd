// The studio's lights and backdrop.
#include "studio/studio.hpp"

namespace daedal::studio {
namespace {

constexpr float map_intensity = 0.7F;
constexpr float key_light_lux = 2.3F;
// In the camera's space.
constexpr glm::vec3 key_light_direction{0.66F, -0.52F, -0.54F};
constexpr glm::vec3 srgb_backdrop{0.2F};

}  // namespace

Studio::Studio(Engine& engine, const StudioDesc& desc) : scene_(engine) {
  scene_.set_environment({.map = desc.map ? desc.map : engine.studio_environment_map(),
                          .map_intensity = desc.intensity * (desc.map ? 1.0F : map_intensity)});
  if (!desc.key_light) return;
  key_light_ = scene_.add(Light{.intensity = desc.intensity * key_light_lux,
                                .direction = key_light_direction,
                                .casts_shadows = desc.shadows});
}

View Studio::prepare_frame(const Camera& camera) {
  if (key_light_) scene_.set_transform(key_light_, {.rotation = camera.rotation});
  return {.camera = camera, .background = from_srgb(srgb_backdrop)};
}

}  // namespace daedal::studio

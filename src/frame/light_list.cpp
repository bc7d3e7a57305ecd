#include "frame/light_list.hpp"

#include <algorithm>

#include "frame/placement.hpp"

namespace daedal {
namespace {

LightVolume volume_of(const Light& light, const glm::mat4& model, const glm::vec3& axis) {
  LightVolume volume{model * glm::vec4(light.position, 1.0F), light.range, axis};
  if (light.type == LightType::spot) {
    volume.cosine = cosine(light.outer_cone_angle);
    volume.sine = sine(light.outer_cone_angle);
  }
  return volume;
}

PointLight point_light_of(const Light& light, const LightVolume& volume, const glm::vec3& color) {
  PointLight point{volume.position, color, 1 / (light.range * light.range)};
  point.radius = light.radius;
  if (light.type == LightType::spot) {
    constexpr float narrowest_fade = 0.001F;  // As glTF has it.
    const float fade = std::max(cosine(light.inner_cone_angle) - volume.cosine, narrowest_fade);
    point.cone = glm::vec4(-volume.axis, -volume.cosine) / fade;
  }
  return point;
}

// Lengthens a list that has room behind it.
template <typename T>
T& append_to(std::span<T>& list, const T& item) {
  list = {list.data(), list.size() + 1};
  return list.back() = item;
}

}  // namespace

LightList list_lights(const SceneGraph& scene, const ViewGeometry& geometry, bool is_traced,
                      Arena& arena) {
  const std::size_t most = scene.lights().size();
  LightList list{
      arena.allocate<DirectionalLight>(most).first(0), arena.allocate<PointLight>(most).first(0),
      arena.allocate<LightVolume>(most).first(0), arena.allocate<ShadowRequest>(most).first(0)};
  for (const SceneNode* node : scene.lights()) {
    const Light& light = *node->light;
    const glm::vec3 color = light.color * (light.intensity / pi);
    if (!node->visible_in_world || color == glm::vec3(0.0F)) continue;
    const glm::mat4 model = relative_to(node->world, geometry.origin());
    const glm::vec3 towards = direction_of(glm::mat3(model) * -light.direction, {0, 1, 0});

    ShadowRequest request{.towards_light = towards};
    if (light.type == LightType::directional) {
      request.layers = &append_to(list.directional, {towards, color, {}, light.radius}).shadow;
    } else {
      const LightVolume volume = volume_of(light, model, -towards);
      if (!is_traced && !geometry.may_show(volume)) continue;
      request.volume = &append_to(list.volumes, volume);
      request.layers = &append_to(list.points, point_light_of(light, volume, color)).shadow;
    }
    if (!light.casts_shadows) continue;
    if (is_traced) *request.layers = traced_shadow;
    append_to(list.shadow_requests, request);
  }
  return list;
}

}  // namespace daedal

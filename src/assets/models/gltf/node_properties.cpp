#include "assets/models/gltf/node_properties.hpp"

#include <glm/common.hpp>

#include "assets/models/gltf/accessor.hpp"
#include "assets/models/gltf/choices.hpp"
#include "assets/models/limits.hpp"
#include "assets/models/node_matrix.hpp"
#include "core/geometry.hpp"

namespace daedal::gltf {
namespace {

glm::quat checked_rotation(const glm::vec4& xyzw, const Json& place) {
  const glm::quat rotation(xyzw.w, xyzw.x, xyzw.y, xyzw.z);
  if (!is_rotation(rotation)) place.refuse("a rotation must be a unit quaternion");
  return rotation;
}

glm::quat read_rotation(const Json& rotation) {
  return checked_rotation(rotation.vector_or(glm::vec4(0, 0, 0, 1)), rotation);
}

Camera read_lens(const Json& description) {
  constexpr std::array<std::string_view, 2> types{"perspective", "orthographic"};
  const bool is_orthographic = choice_of<bool>(description["type"], types);
  const Json lens = description[description["type"].text()];
  Camera camera{.near_plane = lens["znear"].number(),
                .far_plane = lens["zfar"].number_or(infinity)};
  if (is_orthographic) {
    camera.orthographic_height = 2 * std::abs(lens["ymag"].number());
  } else {
    camera.view_angle = lens["yfov"].number();
  }
  return camera;
}

bool is_usable_lens(const Camera& camera, bool is_orthographic) {
  if (camera.far_plane <= camera.near_plane || camera.pixel_aspect <= 0) return false;
  if (camera.view_angle <= 0 || camera.view_angle >= pi) return false;
  if (is_orthographic) {
    return std::isnormal(camera.orthographic_height) && std::isfinite(camera.far_plane);
  }
  return camera.near_plane > 0;
}

}  // namespace

Transform read_transform(const Document& document, const Json& node) {
  if (const Json numbers = node["matrix"]) {
    std::array<float, 16> columns{};
    numbers.read_into(columns);
    glm::mat4 matrix(1.0F);
    for (int at = 0; at < 16; ++at) matrix[at / 4][at % 4] = columns[at];
    if (is_sheared(matrix)) document.warn(numbers, "its shear is ignored");
    return transform_of_matrix(matrix);
  }
  return {.position = node["translation"].vector_or(glm::vec3(0.0F)),
          .rotation = read_rotation(node["rotation"]),
          .scale = node["scale"].vector_or(glm::vec3(1.0F))};
}

std::optional<Camera> read_camera(const Document& document, const Json& node) {
  if (!node["camera"]) return std::nullopt;
  const Json description = node["camera"].item_of(document.root["cameras"]);
  Camera camera = read_lens(description);
  const Json extras = own_extras_of(description);
  camera.position = extras["position"].vector_or(camera.position);
  camera.rotation = read_rotation(extras["rotation"]);
  camera.shift = extras["shift"].vector_or(camera.shift);
  camera.pixel_aspect = extras["pixelAspect"].number_or(camera.pixel_aspect);
  camera.view_angle = extras["viewAngle"].number_or(camera.view_angle);
  if (is_usable_lens(camera, description["type"].text() == "orthographic")) return camera;
  document.warn(description, "this camera can show nothing, and is left out");
  return std::nullopt;
}

std::optional<Light> read_light(const Document& document, const Json& node) {
  constexpr std::string_view extension = "KHR_lights_punctual";
  if (!node.extension(extension)) return std::nullopt;
  const Json description =
      node.extension(extension)["light"].item_of(document.root.extension(extension)["lights"]);
  const Json extras = own_extras_of(description);
  Light light{.type = choice_of<LightType>(description["type"], light_type_names),
              .color = glm::max(description["color"].vector_or(glm::vec3(1.0F)), 0.0F),
              .intensity = std::max(description["intensity"].number_or(1.0F), 0.0F),
              .position = extras["position"].vector_or(glm::vec3(0.0F)),
              .direction = extras["direction"].vector_or(glm::vec3(0, 0, -1)),
              .range = description["range"].number_or(infinity),
              .casts_shadows = extras["castsShadows"].flag_or(false)};
  if (light.direction == glm::vec3(0.0F)) light.direction = {0, 0, -1};
  if (light.range <= 0) light.range = infinity;
  const float widest = light.type == LightType::directional ? 1 : infinity;
  light.radius = std::clamp(extras["radius"].number_or(0.0F), 0.0F, widest);

  const Json spot = description["spot"];
  constexpr float narrowest_cone = 1e-4F;
  light.outer_cone_angle =
      std::clamp(spot["outerConeAngle"].number_or(pi / 4), narrowest_cone, pi / 2);
  light.inner_cone_angle =
      std::clamp(spot["innerConeAngle"].number_or(0.0F), 0.0F, light.outer_cone_angle);
  return light;
}

std::vector<Transform> read_instances(const Document& document, const Json& attributes,
                                      std::size_t bytes_each, std::size_t other_nodes) {
  std::vector<Transform> instances;
  bool is_first = true;
  for (const std::string_view name : {"TRANSLATION", "ROTATION", "SCALE"}) {
    if (!attributes[name]) continue;
    const Accessor accessor(document, attributes[name]);
    if (std::exchange(is_first, false)) {
      document.source.reserve_memory(accessor.count() * bytes_each, accessor.json().place());
      if (accessor.count() + other_nodes > max_model_file_nodes) {
        attributes.refuse_as(
            ErrorKind::limit,
            fmt::format("the instances exceed the limit of {} nodes", max_model_file_nodes));
      }
      instances.resize(accessor.count());
    } else if (accessor.count() != instances.size()) {
      accessor.json().refuse("this has {} elements, but there are {} instances", accessor.count(),
                             instances.size());
    }
    if (name == "ROTATION") {
      const std::vector<glm::vec4> rotations = accessor.read<glm::vec4>();
      for (std::size_t at = 0; at < instances.size(); ++at) {
        instances[at].rotation = checked_rotation(rotations[at], accessor.json());
      }
    } else {
      const auto member = name == "SCALE" ? &Transform::scale : &Transform::position;
      const std::vector<glm::vec3> vectors = accessor.read<glm::vec3>();
      for (std::size_t at = 0; at < instances.size(); ++at) instances[at].*member = vectors[at];
    }
  }
  if (is_first) instances.emplace_back();
  return instances;
}

}  // namespace daedal::gltf

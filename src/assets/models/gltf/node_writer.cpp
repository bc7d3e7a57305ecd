#include "assets/models/gltf/node_writer.hpp"

#include "assets/models/gltf/mesh_writer.hpp"
#include "core/geometry.hpp"

namespace daedal::gltf {
namespace {

glm::vec4 as_xyzw(const glm::quat& rotation) {
  return {rotation.x, rotation.y, rotation.z, rotation.w};
}

void write_node_transform(const Transform& transform, JsonTree& node) {
  const Transform none;
  if (transform.position != none.position) node["translation"].set_vector(transform.position);
  if (transform.rotation != none.rotation) node["rotation"].set_vector(as_xyzw(transform.rotation));
  if (transform.scale != none.scale) node["scale"].set_vector(transform.scale);
}

// In glTF a camera or a light lies at its node's origin and points along -Z. One that does not
// gets a child of its own, which the reader folds back into `node`.
JsonTree& mount_at(const Transform& place, JsonTree& node, Output& output) {
  if (place.position == Transform{}.position && place.rotation == Transform{}.rotation) return node;
  JsonTree& mount = Output::add_linked(output.root()["nodes"], node["children"].append());
  write_node_transform(place, mount);
  Output::own_extras(mount)["mount"].set_flag(true);
  return mount;
}

void write_node_camera(const Camera& camera, JsonTree& node, Output& output) {
  JsonTree& mount = mount_at({camera.position, camera.rotation}, node, output);
  JsonTree& entry = Output::add_linked(output.root()["cameras"], mount["camera"]);
  const bool is_orthographic = camera.orthographic_height > 0;
  const std::string_view type = is_orthographic ? "orthographic" : "perspective";
  entry["type"].set_text(type);
  JsonTree& lens = entry[type];
  if (is_orthographic) {
    lens["xmag"].set_number(camera.orthographic_height / 2);
    lens["ymag"].set_number(camera.orthographic_height / 2);
  } else {
    lens["yfov"].set_number(camera.view_angle);
  }
  lens["znear"].set_number(camera.near_plane);
  if (camera.far_plane != infinity) lens["zfar"].set_number(camera.far_plane);

  JsonTree& extras = Output::own_extras(entry);
  extras["position"].set_vector(camera.position);
  extras["rotation"].set_vector(as_xyzw(camera.rotation));
  extras["shift"].set_vector(camera.shift);
  extras["pixelAspect"].set_number(camera.pixel_aspect);
  if (is_orthographic) extras["viewAngle"].set_number(camera.view_angle);  // For the sky.
}

void write_node_light(const Light& light, JsonTree& node, Output& output) {
  constexpr std::string_view extension = "KHR_lights_punctual";
  const glm::vec3 ahead(0, 0, -1);
  const glm::quat aim(ahead, direction_of(light.direction, ahead));
  JsonTree& mount = mount_at({light.position, aim}, node, output);
  JsonTree& entry = Output::add_linked(output.extension(output.root(), extension)["lights"],
                                       output.extension(mount, extension)["light"]);
  entry["type"].set_text(light_type_names[static_cast<std::size_t>(light.type)]);
  entry["color"].set_vector(light.color);
  entry["intensity"].set_number(light.intensity);
  if (light.type != LightType::directional && light.range != infinity) {
    entry["range"].set_number(light.range);
  }
  if (light.type == LightType::spot) {
    entry["spot"]["innerConeAngle"].set_number(light.inner_cone_angle);
    entry["spot"]["outerConeAngle"].set_number(light.outer_cone_angle);
  }

  JsonTree& extras = Output::own_extras(entry);
  extras["position"].set_vector(light.position);
  extras["direction"].set_vector(light.direction);
  extras["castsShadows"].set_flag(light.casts_shadows);
  extras["radius"].set_number(light.radius);
}

// Each skin's position in the file, which cannot hold one without joints.
std::vector<std::optional<std::size_t>> write_model_skins(const ModelFile& model, Output& output) {
  std::vector<std::optional<std::size_t>> positions;
  for (const Skin& skin : model.skins) {
    positions.emplace_back();
    if (skin.joints.empty()) continue;
    positions.back() = output.root()["skins"].size();
    JsonTree& entry = output.root()["skins"].append();
    for (const std::uint32_t joint : skin.joints) entry["joints"].append().set_whole(joint);
    output.add_floats(entry["inverseBindMatrices"], skin.inverse_bind_matrices);
  }
  return positions;
}

}  // namespace

void write_nodes(const ModelFile& model, Output& output) {
  const std::vector<std::optional<std::size_t>> skins = write_model_skins(model, output);
  MeshWriter meshes(model, output);
  JsonTree& scene = Output::add_linked(output.root()["scenes"], output.root()["scene"]);

  std::vector<JsonTree*> entries;
  for (const ModelFile::Node& node : model.nodes) {
    const ModelNode& desc = node.desc;
    JsonTree& siblings = desc.parent ? (*entries[*desc.parent])["children"] : scene["nodes"];
    JsonTree& entry = Output::add_linked(output.root()["nodes"], siblings.append());
    entries.push_back(&entry);
    entry.set_name(desc.name);
    write_node_transform(desc.transform, entry);

    const std::optional<std::size_t> mesh = meshes.mesh_for(node);
    if (!mesh) continue;
    entry["mesh"].set_whole(*mesh);
    if (desc.skin && skins[*desc.skin]) entry["skin"].set_whole(*skins[*desc.skin]);
    std::vector<float> weights = desc.morph_weights;
    if (!weights.empty()) weights.resize(morph_target_count(model, node));
    if (!weights.empty()) entry["weights"].set_numbers(weights);
  }

  // Mounts come after all of the model's own nodes.
  for (std::size_t node = 0; node < entries.size(); ++node) {
    const ModelNode& desc = model.nodes[node].desc;
    if (desc.camera) write_node_camera(*desc.camera, *entries[node], output);
    if (desc.light) write_node_light(*desc.light, *entries[node], output);
  }
}

}  // namespace daedal::gltf

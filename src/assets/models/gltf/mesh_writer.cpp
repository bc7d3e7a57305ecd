#include "assets/models/gltf/mesh_writer.hpp"

#include <algorithm>

#include "assets/models/mesh_shaping.hpp"
#include "core/fail.hpp"
#include "core/geometry.hpp"

namespace daedal::gltf {
namespace {

template <typename Value>
void write_attribute(JsonTree& owner, std::string_view name, const std::vector<Value>& values,
                     Output& output) {
  if (!values.empty()) output.add_floats(owner[name], values, ViewTarget::vertices);
}

void write_bounded_positions(JsonTree& owner, const std::vector<glm::vec3>& positions,
                             Output& output) {
  if (positions.empty()) return;
  Bounds bounds;
  for (const glm::vec3& position : positions) {
    if (!is_finite(position)) {
      fail(ErrorKind::invalid_argument, "glTF cannot hold a position that is not finite");
    }
    bounds.include(position);
  }
  JsonTree& accessor = output.add_floats(owner["POSITION"], positions, ViewTarget::vertices);
  accessor["min"].set_vector(bounds.min);
  accessor["max"].set_vector(bounds.max);
}

void write_influence_sets(JsonTree& attributes, const ModelFile::Mesh& mesh, Output& output) {
  const std::size_t count = mesh.positions.size();
  for (std::size_t set = 0; set < mesh.joints.size() / count; ++set) {
    output.add_accessor(attributes[fmt::format("JOINTS_{}", set)],
                        std::as_bytes(std::span(mesh.joints).subspan(set * count, count)),
                        ComponentType::uint16, 4, ViewTarget::vertices);
    output.add_accessor(attributes[fmt::format("WEIGHTS_{}", set)],
                        std::as_bytes(std::span(mesh.weights).subspan(set * count, count)),
                        ComponentType::float32, 4, ViewTarget::vertices);
  }
}

void write_narrowest_indices(JsonTree& link, const ModelFile::Mesh& mesh, Output& output) {
  // An index with all bits set is reserved.
  if (mesh.positions.size() <= std::numeric_limits<std::uint16_t>::max()) {
    const std::vector<std::uint16_t> narrow(mesh.indices.begin(), mesh.indices.end());
    output.add_accessor(link, std::as_bytes(std::span(narrow)), ComponentType::uint16, 1,
                        ViewTarget::indices);
  } else {
    output.add_accessor(link, std::as_bytes(std::span(mesh.indices)), ComponentType::uint32, 1,
                        ViewTarget::indices);
  }
}

PrimitiveMode mode_of_topology(Topology topology) {
  constexpr std::array modes{PrimitiveMode::triangles, PrimitiveMode::triangle_strip,
                             PrimitiveMode::lines, PrimitiveMode::line_strip,
                             PrimitiveMode::points};
  return modes[static_cast<std::size_t>(topology)];
}

}  // namespace

const JsonTree& MeshWriter::geometry_of(std::uint32_t mesh) {
  const auto [entry, is_new] = geometries_.try_emplace(mesh);
  JsonTree& primitive = entry->second;
  if (!is_new) return primitive;

  const ModelFile::Mesh& data = model_.meshes[mesh];
  JsonTree& attributes = primitive["attributes"];
  write_bounded_positions(attributes, data.positions, output_);
  write_attribute(attributes, "NORMAL", data.normals, output_);
  write_attribute(attributes, "TANGENT", data.tangents, output_);
  write_attribute(attributes, "TEXCOORD_0", data.uvs, output_);
  write_attribute(attributes, "TEXCOORD_1", data.second_uvs, output_);
  write_attribute(attributes, "COLOR_0", data.colors, output_);
  write_influence_sets(attributes, data, output_);
  if (!data.indices.empty()) write_narrowest_indices(primitive["indices"], data, output_);
  primitive["mode"].set_whole(static_cast<std::size_t>(mode_of_topology(data.topology)));
  for (const ModelFile::MorphTarget& offsets : data.morph_targets) {
    JsonTree& target = primitive["targets"].append();
    write_bounded_positions(target, offsets.positions, output_);
    write_attribute(target, "NORMAL", offsets.normals, output_);
    write_attribute(target, "TANGENT", offsets.tangents, output_);
  }
  if (data.normals.empty() && has_triangles(data)) {
    Output::own_extras(primitive)["smooth"].set_flag(true);
  }
  return primitive;
}

std::optional<std::size_t> MeshWriter::mesh_for(const ModelFile::Node& node) {
  std::vector<std::pair<std::uint32_t, std::size_t>> parts;
  for (const ModelFile::Part& part : node.parts) {
    if (model_.meshes[part.mesh].positions.empty()) continue;
    parts.emplace_back(part.mesh, part.material ? *part.material : model_.materials.size());
  }
  if (parts.empty()) return std::nullopt;
  const auto [entry, is_new] = positions_.try_emplace(parts, positions_.size());
  if (!is_new) return entry->second;

  const std::size_t targets = morph_target_count(model_, node);
  JsonTree& primitives = output_.root()["meshes"].append()["primitives"];
  for (const auto& [mesh, material] : parts) {
    JsonTree& primitive = primitives.append() = geometry_of(mesh);
    primitive["material"].set_whole(material);
    while (targets > 0 && primitive["targets"].size() < targets) primitive["targets"].append();
  }
  return entry->second;
}

std::size_t morph_target_count(const ModelFile& model, const ModelFile::Node& node) {
  std::size_t count = 0;
  for (const ModelFile::Part& part : node.parts) {
    const ModelFile::Mesh& mesh = model.meshes[part.mesh];
    if (!mesh.positions.empty()) count = std::max(count, mesh.morph_targets.size());
  }
  return count;
}

}  // namespace daedal::gltf

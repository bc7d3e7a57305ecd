#include "assets/models/gltf/mesh_table.hpp"

#include "assets/models/gltf/choices.hpp"
#include "assets/models/gltf/primitive.hpp"
#include "assets/models/mesh_shaping.hpp"

namespace daedal::gltf {

const MeshTable::Entry& MeshTable::mesh_for(const Json& link) {
  const Json meshes = document_.root["meshes"];
  const auto [known, is_new] = meshes_.try_emplace(link.position_in(meshes));
  Entry& entry = known->second;
  if (!is_new) return entry;

  const Json primitives = meshes.at(known->first)["primitives"];
  for (std::size_t at = 0; at < primitives.size(); ++at) {
    const Json primitive = primitives.at(at);
    if (!primitive["attributes"]["POSITION"]) {
      document_.warn(primitive, "this has no positions, and is left out");
      continue;
    }
    entry.parts.push_back({number_of(primitive), materials_.material_for(primitive["material"])});
    entry.morph_targets = std::max(entry.morph_targets, primitive["targets"].size());
  }
  return entry;
}

std::uint32_t MeshTable::number_of(const Json& primitive) {
  std::string geometry = own_extras_of(primitive).spelling();
  for (const std::string_view key : {"attributes", "indices", "mode", "targets", "extensions"}) {
    geometry += ' ' + primitive[key].spelling();
  }
  const auto [entry, is_new] = numbers_by_geometry_.try_emplace(geometry, primitive_count());
  if (is_new) {
    primitives_.push_back({.json = primitive});
    ++users_of_positions_[primitive["attributes"]["POSITION"].whole()];
  }
  return entry->second;
}

void MeshTable::read(std::uint32_t primitive) {
  Primitive& entry = primitives_[primitive];
  const int users = users_of_positions_.at(entry.json["attributes"]["POSITION"].whole());
  entry.mesh = read_primitive(document_, entry.json, users > 1);
  entry.joints_needed = joints_needed(entry.mesh);
}

void MeshTable::move_into(ModelFile& model) {
  std::vector<std::optional<std::uint32_t>> kept(primitives_.size());
  for (std::size_t number = 0; number < primitives_.size(); ++number) {
    Primitive& primitive = primitives_[number];
    if (primitive.mesh.positions.empty()) {
      document_.warn(primitive.json, "this has too few vertices to show, and is left out");
    } else {
      kept[number] = static_cast<std::uint32_t>(model.meshes.size());
      model.meshes.push_back(std::move(primitive.mesh));
    }
  }

  for (ModelFile::Node& node : model.nodes) {
    std::erase_if(node.parts, [&](const ModelFile::Part& part) { return !kept[part.mesh]; });
    for (ModelFile::Part& part : node.parts) {
      const Primitive& primitive = primitives_[part.mesh];
      part.mesh = *kept[part.mesh];
      if (!node.desc.skin) continue;
      const std::size_t joints = model.skins[*node.desc.skin].joints.size();
      if (primitive.joints_needed > joints) {
        primitive.json["attributes"].refuse("a vertex uses joint {}, but its skin has {} joints",
                                            primitive.joints_needed - 1, joints);
      }
    }
  }
}

}  // namespace daedal::gltf

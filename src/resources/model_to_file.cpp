// From a model's resources to the data of a file.
#include <map>

#include "resources/model_files.hpp"
#include "resources/store.hpp"

namespace daedal {
namespace {

Topology list_topology_of(Primitive primitive) {
  if (primitive == Primitive::point) return Topology::points;
  return primitive == Primitive::line ? Topology::lines : Topology::triangles;
}

// Copies each resource into a file the first time that its position is asked for.
class ModelFileGatherer {
 public:
  ModelFileGatherer(ModelFile& file, const ResourceStore& store) : file_(file), store_(store) {}

  template <typename T>
  std::uint32_t position_of(Handle<T> handle) {
    if (!positions_.contains(handle.bits)) {
      const std::size_t position = append(store_.get(handle));
      positions_[handle.bits] = static_cast<std::uint32_t>(position);
    }
    return positions_[handle.bits];
  }

 private:
  std::size_t append(const MeshResource& mesh) {
    ModelFile::Mesh& copy = file_.meshes.emplace_back();
    copy.positions = mesh.positions;
    if (mesh.pivot != glm::vec3(0.0F)) {
      for (glm::vec3& position : copy.positions) position += mesh.pivot;
    }
    copy.normals = mesh.normals;
    copy.uvs = mesh.uvs;
    copy.second_uvs = mesh.second_uvs;
    copy.tangents = mesh.tangents;
    copy.colors = mesh.colors;
    copy.joints = mesh.joints;
    copy.weights = mesh.weights;
    for (const MeshMorph& target : mesh.morph_targets) {
      copy.morph_targets.push_back({target.positions, target.normals, target.tangents});
    }
    copy.indices = mesh.indices;
    copy.topology = list_topology_of(mesh.primitive);
    return file_.meshes.size() - 1;
  }

  std::size_t append(TextureResource& texture) {
    store_.fetch_texture(texture);
    file_.textures.push_back(
        {.image = static_cast<std::uint32_t>(file_.images.size()),
         .desc = {texture.color_space, texture.wrap_u, texture.wrap_v, texture.filter}});
    file_.images.push_back(texture.levels.front());
    return file_.textures.size() - 1;
  }

  std::size_t append(const MaterialResource& material) {
    ModelFile::Material& copy = file_.materials.emplace_back();
    copy.desc = material.desc;
    copy.desc.effect = {};  // Files have no place for effects and passes.
    for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
      const Texture texture = std::exchange((copy.desc.*material_slots[slot].member).texture, {});
      if (texture) copy.textures[slot] = position_of(texture);
    }
    return file_.materials.size() - 1;
  }

  ModelFile& file_;
  const ResourceStore& store_;
  std::map<std::uint64_t, std::uint32_t> positions_;  // Handles of different types differ.
};

}  // namespace

ModelFile file_from_model(const ModelDesc& model, const ResourceStore& store) {
  ModelFile file;
  file.skins = model.skins;
  file.clips = model.clips;
  ModelFileGatherer gatherer(file, store);
  for (const ModelNode& node : model.nodes) {
    ModelFile::Node& copy = file.nodes.emplace_back();
    copy.desc = node;
    copy.desc.parts.clear();
    for (const ModelPart& part : node.parts) {
      if (store.get(part.mesh).parts.empty()) continue;  // glTF has no empty meshes.
      copy.parts.push_back({gatherer.position_of(part.mesh), std::nullopt});
      if (part.material) copy.parts.back().material = gatherer.position_of(part.material);
    }
  }
  return file;
}

}  // namespace daedal

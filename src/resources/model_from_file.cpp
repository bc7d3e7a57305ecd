// From a model file's data to resources.
#include "core/float_mode.hpp"
#include "resources/mesh_from_file.hpp"
#include "resources/model_files.hpp"
#include "resources/store.hpp"

namespace daedal {
namespace {

// The last texture to use an image takes it, and the others copy it.
std::vector<Image> image_for_each_texture(ModelFile& file) {
  std::vector<std::uint32_t> users(file.images.size());
  for (const ModelFile::Texture& texture : file.textures) ++users[texture.image];
  std::vector<Image> images;
  images.reserve(file.textures.size());
  for (const ModelFile::Texture& texture : file.textures) {
    Image& image = file.images[texture.image];
    images.push_back(--users[texture.image] == 0 ? std::move(image) : Image(image));
  }
  return images;
}

// For each mesh, the set of uvs of a normal map that lies on it.
std::vector<std::optional<int>> normal_map_uv_sets(const ModelFile& file) {
  std::vector<std::optional<int>> sets(file.meshes.size());
  for (const ModelFile::Node& node : file.nodes) {
    for (const ModelFile::Part& part : node.parts) {
      if (!part.material) continue;
      const ModelFile::Material& material = file.materials[*part.material];
      for (const MaterialSlot slot : {MaterialSlot::clearcoat_normal, MaterialSlot::normal}) {
        if (!material.textures[number_of(slot)]) continue;
        sets[part.mesh] = (material.desc.*material_slots[number_of(slot)].member).mapping.uv_set;
      }
    }
  }
  return sets;
}

void add_textures_and_meshes(ModelFile& file, ResourceStore& store, ThreadPool& threads,
                             ModelHoldings& holdings) {
  std::vector<Image> images = image_for_each_texture(file);
  const std::vector<std::optional<int>> uv_sets = normal_map_uv_sets(file);
  std::vector<std::optional<TextureResource>> textures(file.textures.size());
  std::vector<MeshResource> meshes(file.meshes.size());
  threads.run(static_cast<std::uint32_t>(meshes.size() + textures.size()), [&](std::size_t task) {
    if (task < meshes.size()) {
      meshes[task] = mesh_from_file(std::move(file.meshes[task]), uv_sets[task]);
      return;
    }
    const std::size_t texture = task - meshes.size();
    textures[texture].emplace(std::move(images[texture]), file.textures[texture].desc);
  });
  for (MeshResource& mesh : meshes) holdings.meshes.push_back(store.create(std::move(mesh), {}));
  for (std::optional<TextureResource>& texture : textures) {
    holdings.textures.push_back(store.create(std::move(*texture), {}));
  }
}

void add_file_materials(const ModelFile& file, ResourceStore& store, ModelHoldings& holdings) {
  for (const ModelFile::Material& material : file.materials) {
    MaterialDesc desc = material.desc;
    for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
      if (!material.textures[slot]) continue;
      (desc.*material_slots[slot].member).texture = holdings.textures[*material.textures[slot]];
    }
    holdings.materials.push_back(store.create(store.checked_material(desc), {}));
  }
}

}  // namespace

ModelResource model_from_file(ModelFile file, ResourceStore& store, ThreadPool& threads) {
  const StandardFloatMode float_mode;
  auto holdings = std::make_unique<ModelHoldings>(store);
  add_textures_and_meshes(file, store, threads, *holdings);
  add_file_materials(file, store, *holdings);

  ModelDesc desc{.skins = std::move(file.skins), .clips = std::move(file.clips)};
  desc.nodes.reserve(file.nodes.size());
  for (ModelFile::Node& source : file.nodes) {
    ModelNode& node = desc.nodes.emplace_back(std::move(source.desc));
    for (const ModelFile::Part& part : source.parts) {
      node.parts.push_back({holdings->meshes[part.mesh],
                            part.material ? holdings->materials[*part.material] : Material{}});
    }
  }
  ModelResource model(std::move(desc), store);
  model.holdings = std::move(holdings);
  model.unread_images = std::move(file.unread_images);
  return model;
}

}  // namespace daedal

#include "resources/store.hpp"

namespace daedal {
namespace {

using Path = std::filesystem::path;

// None of these types has a `restore`: back ends rebuild their copies when they next need them.

detail::ErasedResourceType mesh_type() {
  detail::ErasedResourceType type;
  type.name = "mesh";
  type.disable = [](void* mesh) { static_cast<MeshResource*>(mesh)->drop_copies(); };
  return type;
}

detail::ErasedResourceType texture_type(const std::function<void(TextureResource&)>& fetch) {
  detail::ErasedResourceType type;
  type.name = "texture";
  type.save = [fetch](const void* erased, const Path& path) {
    auto& texture = *static_cast<TextureResource*>(const_cast<void*>(erased));
    fetch(texture);
    texture.levels.front().save(path);
  };
  type.disable = [fetch](void* erased) {
    auto& texture = *static_cast<TextureResource*>(erased);
    fetch(texture);
    texture.copies = {};
  };
  return type;
}

detail::ErasedResourceType effect_type() {
  detail::ErasedResourceType type;
  type.name = "effect";
  type.disable = [](void* effect) { static_cast<EffectResource*>(effect)->copies = {}; };
  return type;
}

detail::ErasedResourceType material_type() {
  detail::ErasedResourceType type;
  type.name = "material";
  return type;
}

detail::ErasedResourceType environment_map_type() {
  detail::ErasedResourceType type;
  type.name = "environment map";
  type.disable = [](void* map) { static_cast<EnvironmentMapResource*>(map)->copies = {}; };
  return type;
}

detail::ErasedResourceType target_type(const std::function<void(TargetResource&)>& fetch) {
  detail::ErasedResourceType type;
  type.name = "target";
  type.disable = [fetch](void* erased) {
    auto& target = *static_cast<TargetResource*>(erased);
    fetch(target);
    target.copies = {};
  };
  return type;
}

}  // namespace

ResourceStore::ResourceStore(const std::function<void(TargetResource&)>& fetch,
                             detail::ErasedResourceType model_type)
    : meshes_(registry_.add_table(typeid(Mesh), mesh_type())),
      textures_(registry_.add_table(typeid(Texture), texture_type([this](TextureResource& texture) {
                                      fetch_texture(texture);
                                    }))),
      environment_maps_(registry_.add_table(typeid(EnvironmentMap), environment_map_type())),
      effects_(registry_.add_table(typeid(Effect), effect_type())),
      materials_(registry_.add_table(typeid(Material), material_type())),
      targets_(registry_.add_table(typeid(Target), target_type(fetch))),
      models_(registry_.add_table(typeid(Model), std::move(model_type))) {}

Texture ResourceStore::create_target_texture(TargetResource& target, const TextureDesc& desc) {
  TextureResource texture(target.image, desc);
  texture.shows_target = true;
  forget_destroyed_textures(target);
  return target.textures.emplace_back(create(std::move(texture), desc.name));
}

void ResourceStore::forget_destroyed_textures(TargetResource& target) const {
  std::erase_if(target.textures, [this](Texture texture) { return find(texture) == nullptr; });
}

void ResourceStore::drop_device_copies() {
  for (ResourceTable* own : {&targets_, &effects_, &environment_maps_, &textures_, &meshes_}) {
    own->restore();  // Loading a disabled texture again gives it a copy, which must go too.
    own->disable();
    own->restore();
  }
}

}  // namespace daedal

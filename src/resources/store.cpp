#include "resources/store.hpp"

#include "resources/environment_baker.hpp"

namespace daedal {
namespace {

using Path = std::filesystem::path;

// None of these types has a `restore`: back ends rebuild their copies when they next need them.

detail::ErasedResourceType mesh_type() {
  detail::ErasedResourceType type;
  type.name = "mesh";
  type.disable = [](void* mesh) { static_cast<MeshResource*>(mesh)->copies = {}; };
  return type;
}

detail::ErasedResourceType texture_type(const std::function<void(TextureResource&)>& fetch) {
  detail::ErasedResourceType type;
  type.name = "texture";
  type.load = [](const Path& path) {
    return std::make_shared<TextureResource>(Image::load(path), TextureDesc{});
  };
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

detail::ErasedResourceType effect_type(ResourceStore& store) {
  detail::ErasedResourceType type;
  type.name = "effect";
  type.load = [&store](const Path& path) {
    return std::make_shared<EffectResource>(
        store.compiled_effect({read_effect_file(path), path.string()}));
  };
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
  type.load = [](const Path& path) {
    return std::make_shared<EnvironmentMapResource>(read_environment_map(path));
  };
  type.disable = [](void* map) { static_cast<EnvironmentMapResource*>(map)->copies = {}; };
  return type;
}

detail::ErasedResourceType target_type(const std::function<void(TargetResource&)>& fetch) {
  detail::ErasedResourceType type;
  type.name = "target";
  type.save = [fetch](const void* erased, const Path& path) {
    // Fetching changes where the picture is, not what it is.
    auto& target = *static_cast<TargetResource*>(const_cast<void*>(erased));
    fetch(target);
    target.image.save(path);
  };
  type.disable = [fetch](void* erased) {
    auto& target = *static_cast<TargetResource*>(erased);
    fetch(target);
    target.copies = {};
  };
  return type;
}

// Tells apart the ways of sampling one file. The default way has the file's plain name.
std::string sampling_suffix(const TextureDesc& desc) {
  const auto suffix = [](const TextureDesc& of) {
    return fmt::format("?sampling={}{}{}{}", static_cast<int>(of.color_space),
                       static_cast<int>(of.wrap_u), static_cast<int>(of.wrap_v),
                       static_cast<int>(of.filter));
  };
  return suffix(desc) == suffix({}) ? "" : suffix(desc);
}

}  // namespace

ResourceStore::ResourceStore(const std::function<void(TargetResource&)>& fetch,
                             detail::ErasedResourceType model_type)
    : meshes_(registry_.add_table(typeid(Mesh), mesh_type())),
      textures_(registry_.add_table(typeid(Texture), texture_type([this](TextureResource& texture) {
                                      fetch_texture(texture);
                                    }))),
      environment_maps_(registry_.add_table(typeid(EnvironmentMap), environment_map_type())),
      effects_(registry_.add_table(typeid(Effect), effect_type(*this))),
      materials_(registry_.add_table(typeid(Material), material_type())),
      targets_(registry_.add_table(typeid(Target), target_type(fetch))),
      models_(registry_.add_table(typeid(Model), std::move(model_type))) {}

Texture ResourceStore::load_texture(const Path& path, const TextureDesc& desc) {
  registry_.check_not_frozen();
  const std::string name = resource_name_of(path) + sampling_suffix(desc);
  Texture texture{textures_.find(name)};
  if (!texture) texture = create(TextureResource(Image::load(path), desc), desc.name);
  textures_.add_name(texture.bits, name);
  textures_.add_name(texture.bits, desc.name);
  return texture;
}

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

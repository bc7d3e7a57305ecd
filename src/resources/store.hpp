// The engine's own resource types in its registry, and quick, typed ways to reach them.
#pragma once

#include <array>
#include <daedal/material.hpp>
#include <functional>

#include "resources/effect.hpp"
#include "resources/environment_map.hpp"
#include "resources/material.hpp"
#include "resources/mesh.hpp"
#include "resources/parameter_names.hpp"
#include "resources/registry.hpp"
#include "resources/target.hpp"
#include "resources/texture.hpp"

namespace daedal {

class ResourceStore {
 public:
  // `fetch` brings a target's latest frame into its image. Only an engine can load files.
  explicit ResourceStore(const std::function<void(TargetResource&)>& fetch,
                         detail::ErasedResourceType model_type = {});

  template <typename T>
  Handle<T> create(T resource, std::string_view name) {
    registry_.check_not_frozen();
    return {table(Handle<T>{}).create(std::make_shared<T>(std::move(resource)), name)};
  }

  // Throws for a null, stale or foreign handle.
  template <typename T>
  [[nodiscard]] T& get(Handle<T> handle) const {
    return *static_cast<T*>(table(handle).get(handle.bits));
  }

  // Like `get`, but null in place of throwing.
  template <typename T>
  [[nodiscard]] T* find(Handle<T> handle) const {
    return table(handle).contains(handle.bits) ? &get(handle) : nullptr;
  }

  // Like `get`, for a change.
  template <typename T>
  [[nodiscard]] T& edit(Handle<T> handle) const {
    registry_.check_not_frozen();
    return get(handle);
  }

  // Throws for a stale or foreign handle.
  template <typename T>
  void check_if_set(Handle<T> handle) const {
    if (handle) static_cast<void>(get(handle));
  }

  template <typename T, typename Visit>
  void for_each(const Visit& visit) const {
    table(Handle<T>{}).for_each([&](void* resource) { visit(*static_cast<T*>(resource)); });
  }

  [[nodiscard]] const MeshResource* lender_of(const MeshDesc& desc) const {
    return desc.indices_from ? &get(desc.indices_from) : nullptr;
  }
  void update_mesh(Mesh mesh, const MeshDesc& desc) {
    edit(mesh).assign(desc, lender_of(desc));
    note_mesh_update(mesh);
  }
  // A null mesh stands for any.
  void note_mesh_update(Mesh mesh = {}) {
    updated_meshes_[mesh_updates_++ % updated_meshes_.size()] = mesh;
  }
  // Tells scenes when their boxes and poses may no longer fit their meshes.
  [[nodiscard]] std::uint64_t mesh_updates() const { return mesh_updates_; }
  // The mesh of one of those updates, counted from 0; null if it may have been any.
  [[nodiscard]] Mesh updated_mesh(std::uint64_t update) const {
    const bool is_forgotten = mesh_updates_ - update > updated_meshes_.size();
    return is_forgotten ? Mesh{} : updated_meshes_[update % updated_meshes_.size()];
  }

  // A texture that starts with the target's `image`, and is given each picture drawn into it.
  Texture create_target_texture(TargetResource& target, const TextureDesc& desc);
  void forget_destroyed_textures(TargetResource& target) const;
  // Brings a texture's latest picture into its levels. The engine sets it.
  std::function<void(TextureResource&)> fetch_texture = [](TextureResource& /*texture*/) {};

  // Throws if a value or a texture is unfit.
  [[nodiscard]] MaterialResource checked_material(const MaterialDesc& desc) const;
  // Whether any material so far has had a pass that shows through what is nearer.
  [[nodiscard]] bool has_had_see_through_passes() const { return has_had_see_through_passes_; }
  // Keeps its parameters' values.
  void update_material(Material material, const MaterialDesc& desc);

  [[nodiscard]] EffectResource compiled_effect(const EffectDesc& desc);
  // Keeps its parameters' values. If it throws, the effect is as it was.
  void update_effect(Effect effect, const EffectDesc& desc);
  [[nodiscard]] const ParameterNames& parameter_names() const { return parameter_names_; }
  // For effects' textures that are not set. It is there once an effect has a texture.
  [[nodiscard]] Texture white_texture() const { return white_texture_; }

  // Drops what back ends keep of the engine's own resources.
  void drop_device_copies();

  [[nodiscard]] Registry& registry() { return registry_; }

  [[nodiscard]] ResourceTable& table(Model /*type*/) const { return models_; }
  [[nodiscard]] ResourceTable& table(Mesh /*type*/) const { return meshes_; }
  [[nodiscard]] ResourceTable& table(Texture /*type*/) const { return textures_; }
  [[nodiscard]] ResourceTable& table(EnvironmentMap /*type*/) const { return environment_maps_; }
  [[nodiscard]] ResourceTable& table(Effect /*type*/) const { return effects_; }
  [[nodiscard]] ResourceTable& table(Material /*type*/) const { return materials_; }
  [[nodiscard]] ResourceTable& table(Target /*type*/) const { return targets_; }

 private:
  void assign(EffectResource& effect, const EffectDesc& desc);

  Registry registry_;
  ResourceTable& meshes_;
  ResourceTable& textures_;
  ResourceTable& environment_maps_;
  ResourceTable& effects_;
  ResourceTable& materials_;
  ResourceTable& targets_;
  ResourceTable& models_;
  std::uint64_t mesh_updates_ = 0;
  std::array<Mesh, 4096> updated_meshes_{};  // The latest, in a ring.
  mutable bool has_had_see_through_passes_ = false;
  std::uint64_t effect_versions_ = 0;
  ParameterNames parameter_names_;
  Texture white_texture_;
};

}  // namespace daedal

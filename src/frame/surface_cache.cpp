#include "frame/surface_cache.hpp"

namespace daedal {
namespace {

constexpr std::size_t initial_materials = 256;

std::size_t attribute_bits(const MeshResource& mesh) {
  return (mesh.normals.empty() ? 0 : 1) + (mesh.uvs.empty() ? 0 : 2) +
         (mesh.tangents.empty() ? 0 : 4) + (mesh.colors.empty() ? 0 : 8);
}

Surface make_surface(const ResourceStore& store, const MaterialDesc& material,
                     const MeshResource& mesh) {
  Surface surface{.base_color = material.base_color,
                  .emissive = material.emissive,
                  .normal_scale = material.normal_scale,
                  .alpha_cutoff = material.alpha_cutoff};
  const bool lit = !material.unlit && !mesh.normals.empty();
  if (lit) surface.features |= feature::lit;
  if (!mesh.colors.empty()) surface.features |= feature::vertex_colors;
  if (material.double_sided) surface.features |= feature::double_sided;
  if (material.alpha_mode == AlphaMode::cutout) surface.features |= feature::cutout;
  if (material.alpha_mode == AlphaMode::blend) surface.features |= feature::blend;
  if (material.base_color_texture && !mesh.uvs.empty()) {
    surface.features |= feature::base_color_texture;
    surface.base_color_texture = &store.get(material.base_color_texture);
  }
  if (material.normal_texture && lit && !mesh.uvs.empty() && !mesh.tangents.empty()) {
    surface.features |= feature::normal_texture;
    surface.normal_texture = &store.get(material.normal_texture);
  }
  return surface;
}

}  // namespace

SurfaceCache::SurfaceCache(const ResourceStore& store, Arena& arena)
    : store_(store), arena_(arena), by_material_(initial_materials) {}

const Surface& SurfaceCache::surface(Material material, const MeshResource& mesh) {
  const std::size_t slot = material ? HandleBits::unpack(material.bits).index + 1 : 0;
  if (slot >= by_material_.size()) by_material_.resize(2 * slot);
  Variants& variants = by_material_[slot];
  if (variants.frame != frame_ || variants.material != material) variants = {frame_, material};

  const Surface*& surface = variants.surfaces[attribute_bits(mesh)];
  if (surface == nullptr) {
    const MaterialDesc desc = material ? store_.get(material).desc : MaterialDesc{};
    surface = &arena_.copy(make_surface(store_, desc, mesh));
  }
  return *surface;
}

}  // namespace daedal

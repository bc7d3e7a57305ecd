#include "assets/models/assimp/materials.hpp"

#include <algorithm>
#include <cmath>

#include "assets/models/assimp/loose_names.hpp"
#include "assets/models/assimp/values.hpp"
#include "assets/models/gltf/uri.hpp"

namespace daedal {
namespace {

// The last three parameters of these two are what one of assimp's AI_MATKEY macros expands to.
std::optional<float> material_number(const aiMaterial& material, const char* key, unsigned type,
                                     unsigned index) {
  float number = 0;
  const bool found = material.Get(key, type, index, number) == aiReturn_SUCCESS;
  return found && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

glm::vec4 material_color(const aiMaterial& material, const aiColor4D& fallback, const char* key,
                         unsigned type, unsigned index) {
  aiColor4D color;
  return linear_color_of(material.Get(key, type, index, color) == aiReturn_SUCCESS ? color
                                                                                   : fallback);
}

float roughness_of_phong(const aiMaterial& material) {
  if (const auto stated = material_number(material, AI_MATKEY_ROUGHNESS_FACTOR)) return *stated;
  const glm::vec3 highlight = material_color(material, {}, AI_MATKEY_COLOR_SPECULAR);
  if (highlight == glm::vec3(0.0F)) return 1;
  // The microfacet lobe that is as wide as a Blinn-Phong lobe with this exponent.
  const float exponent = std::max(material_number(material, AI_MATKEY_SHININESS).value_or(0), 0.0F);
  return std::sqrt(std::sqrt(2 / (exponent + 2)));
}

// assimp makes up a material for meshes that have none.
bool is_made_up(const aiMaterial& material, LegacyFormat format) {
  return format == LegacyFormat::stl || format == LegacyFormat::ply ||
         material.GetName() ==
             aiString(format == LegacyFormat::directx ? "" : AI_DEFAULT_MATERIAL_NAME);
}

MaterialDesc factors_of_phong(const aiMaterial& material, LegacyFormat format) {
  // Only Direct3D hid back faces as a rule, so the other formats often have them mixed up.
  MaterialDesc desc{.double_sided = format != LegacyFormat::directx};
  if (is_made_up(material, format)) {
    desc.base_color = {0.6F, 0.6F, 0.6F, 1};
    desc.roughness = 0.6F;
    return desc;
  }
  desc.base_color = material_color(material, {0.8F, 0.8F, 0.8F, 1}, AI_MATKEY_COLOR_DIFFUSE);
  if (const auto opacity = material_number(material, AI_MATKEY_OPACITY))
    desc.base_color.a = *opacity;
  // Exporters disagree on which end is opaque, and nobody models what cannot be seen.
  if (desc.base_color.a <= 0) desc.base_color.a = 1;
  if (desc.base_color.a < 1) desc.alpha_mode = AlphaMode::blend;
  desc.emissive = material_color(material, {}, AI_MATKEY_COLOR_EMISSIVE);
  desc.metallic = material_number(material, AI_MATKEY_METALLIC_FACTOR).value_or(0);
  desc.roughness = roughness_of_phong(material);
  return desc;
}

Wrap wrap_of_map_mode(aiTextureMapMode mode) {
  if (mode == aiTextureMapMode_Mirror) return Wrap::mirror;
  return mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? Wrap::clamp
                                                                          : Wrap::repeat;
}

// assimp's v runs upwards, and the engine's downwards.
UvMapping mapping_of_texture(const aiMaterial& material, aiTextureType type, unsigned uv_set) {
  aiUVTransform transform;
  material.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
  const glm::vec2 scale(transform.mScaling.x, transform.mScaling.y);
  const glm::vec2 offset(transform.mTranslation.x, 1 - scale.y - transform.mTranslation.y);
  UvMapping mapping{.uv_set = uv_set == 1 ? 1 : 0};
  if (is_finite(scale) && is_finite(offset)) {
    mapping.offset = offset;
    mapping.scale = scale;
  }
  return mapping;
}

class MaterialConverter {
 public:
  MaterialConverter(const aiScene& scene, const ModelSource& source, ModelFile& model)
      : scene_(scene), source_(source), model_(model) {}

  void add(const aiMaterial& material, LegacyFormat format, bool has_vertex_colors) {
    ModelFile::Material& result = model_.materials.emplace_back();
    result.desc = factors_of_phong(material, format);
    result.name = material.GetName().C_Str();
    const auto take = [&](MaterialSlot slot, std::initializer_list<aiTextureType> types) {
      return std::ranges::any_of(
          types, [&](aiTextureType type) { return add_texture(material, type, slot, result); });
    };
    // In most of these formats a texture replaces its colour, which is then often black.
    if (take(MaterialSlot::base_color, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}) ||
        (has_vertex_colors && is_made_up(material, format))) {
      result.desc.base_color = {1, 1, 1, result.desc.base_color.a};
    }
    if (take(MaterialSlot::emissive, {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE})) {
      result.desc.emissive = glm::vec3(1.0F);
    }
    take(MaterialSlot::normal,
         {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA, aiTextureType_HEIGHT});
    take(MaterialSlot::occlusion, {aiTextureType_AMBIENT_OCCLUSION});
  }

  std::vector<gltf::ImageFile> take_images() { return std::move(images_); }

 private:
  bool add_texture(const aiMaterial& material, aiTextureType type, MaterialSlot slot,
                   ModelFile::Material& result) {
    aiString name;
    unsigned uv_set = 0;
    std::array<aiTextureMapMode, 3> modes{};
    if (material.GetTexture(type, 0, &name, nullptr, &uv_set, nullptr, nullptr, modes.data()) !=
            aiReturn_SUCCESS ||
        name.length == 0) {
      return false;
    }
    const MaterialSlotInfo& info = material_slots[number_of(slot)];
    (result.desc.*info.member).mapping = mapping_of_texture(material, type, uv_set);
    result.textures[number_of(slot)] = static_cast<std::uint32_t>(model_.textures.size());
    model_.textures.push_back({image_named(name.C_Str()),
                               {.color_space = info.color_space,
                                .wrap_u = wrap_of_map_mode(modes[0]),
                                .wrap_v = wrap_of_map_mode(modes[1])}});
    return true;
  }

  std::uint32_t image_named(const std::string& name) {
    const auto [entry, is_new] =
        image_numbers_.try_emplace(name, static_cast<std::uint32_t>(images_.size()));
    if (!is_new) return entry->second;
    // Without a height, an embedded texture is an image file of that many bytes.
    const aiTexture* embedded = scene_.GetEmbeddedTexture(name.c_str());
    if (embedded != nullptr && embedded->mHeight == 0) {
      images_.push_back(
          {.bytes = {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}});
    } else {
      images_.push_back({.uri = gltf::uri_of_path(find_loosely(source_, name))});
    }
    return entry->second;
  }

  const aiScene& scene_;
  const ModelSource& source_;
  ModelFile& model_;
  std::vector<gltf::ImageFile> images_;
  std::map<std::string, std::uint32_t> image_numbers_;
};

}  // namespace

std::vector<gltf::ImageFile> convert_materials(const aiScene& scene, LegacyFormat format,
                                               const ModelSource& source, ModelFile& model) {
  std::set<unsigned> with_vertex_colors;
  for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
    if (mesh->HasVertexColors(0)) with_vertex_colors.insert(mesh->mMaterialIndex);
  }
  MaterialConverter converter(scene, source, model);
  for (unsigned number = 0; number < scene.mNumMaterials; ++number) {
    converter.add(*scene.mMaterials[number], format, with_vertex_colors.contains(number));
  }
  return converter.take_images();
}

}  // namespace daedal

// Where each of a material's numbers, colours and textures lies in glTF, for reading and writing.
#pragma once

#include "assets/texture_slots.hpp"

namespace daedal::gltf {

// A field's `group` is the object that holds it: the material itself, a member of it, or one of its
// extensions.
namespace group {
inline constexpr std::string_view material;
inline constexpr std::string_view metal = "pbrMetallicRoughness";
inline constexpr std::string_view clearcoat = "KHR_materials_clearcoat";
inline constexpr std::string_view emissive_strength = "KHR_materials_emissive_strength";
inline constexpr std::string_view ior = "KHR_materials_ior";
inline constexpr std::string_view sheen = "KHR_materials_sheen";
inline constexpr std::string_view specular = "KHR_materials_specular";
inline constexpr std::string_view transmission = "KHR_materials_transmission";
inline constexpr std::string_view unlit = "KHR_materials_unlit";
inline constexpr std::string_view volume = "KHR_materials_volume";
}  // namespace group

constexpr bool is_extension(std::string_view name) { return name.starts_with("KHR_"); }

// glTF's defaults, which differ from the engine's in this alone.
inline MaterialDesc default_material() { return {.metallic = 1.0F}; }

// Numbers and colours run from 0 to `most`.
template <typename Value>
struct FactorField {
  std::string_view group;
  std::string_view key;
  Value MaterialDesc::*member;
  float most = 1.0F;
};

inline constexpr std::array<FactorField<float>, 11> number_fields{{
    {group::material, "alphaCutoff", &MaterialDesc::alpha_cutoff, infinity},
    {group::metal, "metallicFactor", &MaterialDesc::metallic},
    {group::metal, "roughnessFactor", &MaterialDesc::roughness},
    {group::ior, "ior", &MaterialDesc::ior, infinity},
    {group::specular, "specularFactor", &MaterialDesc::specular},
    {group::clearcoat, "clearcoatFactor", &MaterialDesc::clearcoat},
    {group::clearcoat, "clearcoatRoughnessFactor", &MaterialDesc::clearcoat_roughness},
    {group::sheen, "sheenRoughnessFactor", &MaterialDesc::sheen_roughness},
    {group::transmission, "transmissionFactor", &MaterialDesc::transmission},
    {group::volume, "thicknessFactor", &MaterialDesc::thickness, infinity},
    {group::volume, "attenuationDistance", &MaterialDesc::attenuation_distance, infinity},
}};

inline constexpr std::array<FactorField<glm::vec3>, 4> color_fields{{
    {group::material, "emissiveFactor", &MaterialDesc::emissive, infinity},
    {group::specular, "specularColorFactor", &MaterialDesc::specular_color, infinity},
    {group::sheen, "sheenColorFactor", &MaterialDesc::sheen_color},
    {group::volume, "attenuationColor", &MaterialDesc::attenuation_color},
}};

// Numbers that glTF lacks. They lie in the material's own extras.
struct OwnField {
  std::string_view key;
  float MaterialDesc::*member;
  float least;
  float most;
};

inline constexpr std::array<OwnField, 3> own_fields{{
    {"waveSteepness", &MaterialDesc::wave_steepness, 0.0F, 1.0F},
    {"waveLength", &MaterialDesc::wave_length, 1.0e-4F, 1.0e5F},
    {"waveSpeed", &MaterialDesc::wave_speed, 0.0F, infinity},
}};

struct TextureField {
  std::string_view group;
  std::string_view key;
  // A number that glTF keeps with the texture.
  std::string_view number_key{};
  float MaterialDesc::*number = nullptr;
};

// In the order of `material_slots`.
inline constexpr std::array<TextureField, material_slots.size()> texture_fields{{
    {group::metal, "baseColorTexture"},
    {group::material, "normalTexture", "scale", &MaterialDesc::normal_scale},
    {group::metal, "metallicRoughnessTexture"},
    {group::material, "occlusionTexture", "strength", &MaterialDesc::occlusion_strength},
    {group::material, "emissiveTexture"},
    {group::specular, "specularTexture"},
    {group::specular, "specularColorTexture"},
    {group::clearcoat, "clearcoatTexture"},
    {group::clearcoat, "clearcoatRoughnessTexture"},
    {group::clearcoat, "clearcoatNormalTexture", "scale", &MaterialDesc::clearcoat_normal_scale},
    {group::sheen, "sheenColorTexture"},
    {group::sheen, "sheenRoughnessTexture"},
    {group::transmission, "transmissionTexture"},
    {group::volume, "thicknessTexture"},
}};

}  // namespace daedal::gltf

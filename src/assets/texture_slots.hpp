// A material's textures by number, for code that treats them all alike.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <daedal/material.hpp>
#include <string_view>

namespace daedal {

enum class MaterialSlot : std::uint8_t {
  base_color,
  normal,
  metallic_roughness,
  occlusion,
  emissive,
  specular,
  specular_color,
  clearcoat,
  clearcoat_roughness,
  clearcoat_normal,
  sheen_color,
  sheen_roughness,
  transmission,
  thickness,
};

struct MaterialSlotInfo {
  MaterialTexture MaterialDesc::*member;
  std::string_view name;
  ColorSpace color_space;  // Of such a texture in a model file.
};

// In the order of `MaterialSlot`.
inline constexpr std::array<MaterialSlotInfo, 14> material_slots{{
    {&MaterialDesc::base_color_texture, "base_color", ColorSpace::srgb},
    {&MaterialDesc::normal_texture, "normal", ColorSpace::linear},
    {&MaterialDesc::metallic_roughness_texture, "metallic_roughness", ColorSpace::linear},
    {&MaterialDesc::occlusion_texture, "occlusion", ColorSpace::linear},
    {&MaterialDesc::emissive_texture, "emissive", ColorSpace::srgb},
    {&MaterialDesc::specular_texture, "specular", ColorSpace::linear},
    {&MaterialDesc::specular_color_texture, "specular_color", ColorSpace::srgb},
    {&MaterialDesc::clearcoat_texture, "clearcoat", ColorSpace::linear},
    {&MaterialDesc::clearcoat_roughness_texture, "clearcoat_roughness", ColorSpace::linear},
    {&MaterialDesc::clearcoat_normal_texture, "clearcoat_normal", ColorSpace::linear},
    {&MaterialDesc::sheen_color_texture, "sheen_color", ColorSpace::srgb},
    {&MaterialDesc::sheen_roughness_texture, "sheen_roughness", ColorSpace::linear},
    {&MaterialDesc::transmission_texture, "transmission", ColorSpace::linear},
    {&MaterialDesc::thickness_texture, "thickness", ColorSpace::linear},
}};

constexpr std::size_t number_of(MaterialSlot slot) { return static_cast<std::size_t>(slot); }
constexpr std::uint32_t bit_of(MaterialSlot slot) { return 1U << number_of(slot); }

}  // namespace daedal

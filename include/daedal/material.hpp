// How to describe textures and materials.
#pragma once

#include <daedal/effect.hpp>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <span>
#include <string_view>

namespace daedal {

/// What a texture's bytes mean.
enum class ColorSpace {
  srgb,    ///< Colours.
  linear,  ///< Normal maps and other data.
};

/// What lies outside texture coordinates 0 to 1.
enum class Wrap { repeat, clamp, mirror };

/// How texels become a colour.
enum class Filter {
  trilinear,  ///< Blends four texels in each of the two nearest mip levels.
  bilinear,   ///< Blends four texels; no mipmaps.
  nearest,    ///< One texel; no mipmaps.
};

/// How a picture is sampled.
struct TextureDesc {
  ColorSpace color_space = ColorSpace::srgb;
  /// Across the picture, and down it.
  Wrap wrap_u = Wrap::repeat;
  Wrap wrap_v = Wrap::repeat;
  Filter filter = Filter::trilinear;
  /// For `Resources::find`; may be empty.
  std::string_view name{};
};

/// What a surface's alpha does.
enum class AlphaMode {
  opaque,  ///< Nothing.
  cutout,  ///< The surface has holes where alpha is below `alpha_cutoff`.
  blend,   ///< What lies behind shows through. Such things are drawn last, back to front.
};

/// What a flat part of a mesh reflects on the back ends that rasterise.
enum class Reflection {
  automatic,    ///< The scene if it is smooth, and is metal or has waves. Else the environment.
  scene,        ///< The scene, which is drawn once more for its plane.
  environment,  ///< Only the environment, as curved surfaces do.
};

/// Where a texture lies on a mesh: its coordinates are scaled, then rotated, then offset.
struct UvMapping {
  /// 0 for `MeshDesc::uvs`; 1 for `MeshDesc::second_uvs`, where the mesh has those.
  int uv_set = 0;
  glm::vec2 offset{0.0F};
  /// Radians, as in glTF's KHR_texture_transform.
  float rotation = 0.0F;
  glm::vec2 scale{1.0F};
};

/// A texture as a material uses it. A plain `Texture` serves as one.
struct MaterialTexture {
  /// No texture.
  MaterialTexture() = default;
  /// Implicit, for `.base_color_texture = texture`.
  MaterialTexture(Texture picture, const UvMapping& place = {})
      : texture(picture), mapping(place) {}

  Texture texture{};  ///< Null is none.
  UvMapping mapping{};
};

/// A surface in glTF's metallic-roughness model, with its extensions. Colours are linear. Each
/// texture multiplies the number or colour of its name, with the channel that glTF gives it.
struct MaterialDesc {
  /// With straight alpha, which counts as `alpha_mode` says.
  glm::vec4 base_color{1.0F};
  MaterialTexture base_color_texture{};
  /// Tangent-space normals with green pointing up, as in glTF; must be `ColorSpace::linear`.
  MaterialTexture normal_texture{};
  /// Scales the normal map's slopes.
  float normal_scale = 1.0F;
  /// Light that a lit surface gives off.
  glm::vec3 emissive{0.0F};
  /// Shows exactly the base colour, with no lighting or tone mapping.
  bool unlit = false;
  AlphaMode alpha_mode = AlphaMode::opaque;
  float alpha_cutoff = 0.5F;  ///< For `AlphaMode::cutout`.
  /// Draws back faces too.
  bool double_sided = false;

  /// Both from 0 to 1.
  float metallic = 0.0F;
  float roughness = 1.0F;
  /// Roughness in green, and metallic in blue.
  MaterialTexture metallic_roughness_texture{};
  /// In red: how much of the environment's light gets here.
  MaterialTexture occlusion_texture{};
  /// From 0, which ignores that texture, to 1.
  float occlusion_strength = 1.0F;
  MaterialTexture emissive_texture{};

  /// The index of refraction, which sets how much a non-metal reflects: 0, or at least 1.
  float ior = 1.5F;
  /// Scales that reflection, from 0 to 1. At 0 a non-metal is matte, and the quickest to draw.
  float specular = 1.0F;
  MaterialTexture specular_texture{};  ///< In alpha.
  glm::vec3 specular_color{1.0F};
  MaterialTexture specular_color_texture{};

  /// A layer of varnish; both from 0 to 1.
  float clearcoat = 0.0F;
  MaterialTexture clearcoat_texture{};  ///< In red.
  float clearcoat_roughness = 0.0F;
  MaterialTexture clearcoat_roughness_texture{};  ///< In green.
  /// Like `normal_texture`, which does not bend the varnish.
  MaterialTexture clearcoat_normal_texture{};
  float clearcoat_normal_scale = 1.0F;

  /// The glow of cloth at grazing angles.
  glm::vec3 sheen_color{0.0F};
  MaterialTexture sheen_color_texture{};
  /// From 0 to 1.
  float sheen_roughness = 0.0F;
  MaterialTexture sheen_roughness_texture{};  ///< In alpha.

  /// How much light passes through, from 0 to 1, as through glass.
  float transmission = 0.0F;
  MaterialTexture transmission_texture{};  ///< In red.
  /// How far that light travels inside, in the mesh's units. At 0 it is not bent.
  float thickness = 0.0F;
  MaterialTexture thickness_texture{};  ///< In green.
  /// What white light has become after this many metres inside.
  glm::vec3 attenuation_color{1.0F};
  float attenuation_distance = infinity;

  /// Changes, at each pixel, the surface that the fields above describe.
  Effect effect{};
  /// If there are any, up to 8, the mesh is drawn once for each, in order. They take the place of
  /// `effect`, `unlit`, `double_sided` and `AlphaMode::blend`. The list is copied.
  std::span<const MaterialPass> passes{};

  /// For `Resources::find`; may be empty. Updates keep the first name.
  std::string_view name{};

  /// Waves roll over the surface and bend its normals, by the world's position and the scene's
  /// time. This is their typical slope, up to 1: about 0.02 for a pool and 0.15 for the sea.
  float wave_steepness = 0.0F;
  /// Metres between the crests of the longest, from 0.0001 to 100000. The shortest are a tenth
  /// as long.
  float wave_length = 1.0F;
  /// At 1 they move as on deep water, and at 0, the least, they stand still.
  float wave_speed = 1.0F;

  /// See docs/mirrors.md.
  Reflection reflection = Reflection::automatic;
};

}  // namespace daedal

// How to describe textures and materials.
#pragma once

#include <daedal/handle.hpp>
#include <daedal/math.hpp>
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

/// A matte surface. Colours are linear.
struct MaterialDesc {
  glm::vec4 base_color{1.0F};
  /// Multiplies `base_color`.
  Texture base_color_texture{};
  /// Tangent-space normals with green pointing up, as in glTF; must be `ColorSpace::linear`.
  Texture normal_texture{};
  /// Scales the normal map's slopes.
  float normal_scale = 1.0F;
  /// Light that a lit surface gives off.
  glm::vec3 emissive{0.0F};
  /// Shows exactly the base colour, with no lighting or tone mapping.
  bool unlit = false;
  AlphaMode alpha_mode = AlphaMode::opaque;
  float alpha_cutoff = 0.5F;
  /// Draws back faces too.
  bool double_sided = false;
  /// For `Resources::find`; may be empty. Updates keep the first name.
  std::string_view name{};
};

}  // namespace daedal

// What passes between the engine and a user's `surface()`. docs/effects.md is the user's side.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace daedal::effects {

// The fields of `Point`, and then those of `Surface`, which come in as the material describes them
// and go out as the effect leaves them. Vectors are in the world. Directions come in at unit length
// and on the side that shows; the normal may go out at any length.
enum class Field : std::uint8_t {
  position,
  vertex_normal,
  tangent,    // Zero if the mesh has none.
  bitangent,  // Likewise.
  uv,         // Zero if the mesh has none.
  second_uv,  // The first if the mesh has no second.
  vertex_color,
  base_color,
  alpha,
  normal,
  roughness,
  metallic,
  emissive,
};

// How many floats each has.
inline constexpr std::array<int, 13> field_widths{3, 3, 3, 3, 2, 2, 4, 3, 1, 3, 1, 1, 3};

inline constexpr std::array<std::string_view, 13> field_names{
    "position",   "vertex_normal", "tangent", "bitangent", "uv",       "second_uv", "vertex_color",
    "base_color", "alpha",         "normal",  "roughness", "metallic", "emissive"};

constexpr std::string_view glsl_type_of(std::size_t field) {
  constexpr std::array<std::string_view, 4> by_width{"float", "vec2", "vec3", "vec4"};
  return by_width.at(field_widths.at(field) - 1);
}

// A bit for each field.
using Fields = std::uint32_t;
constexpr Fields bit_of(Field field) { return 1U << static_cast<unsigned>(field); }

// What goes out is clamped: emission from 0 to this, and the rest but for the normal from 0 to 1.
inline constexpr float max_emissive = 65504.0F;

inline constexpr std::size_t max_textures = 16;
// Vectors of four floats, for all of an effect's other uniforms.
inline constexpr std::size_t max_value_rows = 256;

}  // namespace daedal::effects

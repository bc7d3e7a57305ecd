// What shaders can bind, and what they call it.
#pragma once

#include <array>
#include <cstddef>

#include "assets/texture_slots.hpp"
#include "effects/interface.hpp"

namespace daedal::gpu {

enum class UniformSlot {
  frame,
  view,
  lights,
  shadow_layers,
  material,
  object,
  pose,
  post,
  overlay
};
inline constexpr std::array uniform_block_names{
    "Frame", "View", "Lights", "ShadowLayers", "Material", "Object", "Pose", "Post", "Overlay"};

// A table is a buffer that shaders read as texels of four 32-bit words.
inline constexpr std::size_t table_texel_bytes = 16;

// `material` is the first element of an array, and the others follow it.
enum class SamplerSlot {
  source,
  reflections,
  shadow_maps,
  backdrop,
  mirror_colors,
  mirror_depths,
  tile_table,
  mesh_table,
  pose_table,
  overlay_table,
  material,
};
inline constexpr std::array sampler_names{"source",        "reflections",      "shadow_maps",
                                          "backdrop",      "mirror_colors",    "mirror_depths",
                                          "tile_table",    "mesh_table",       "pose_table",
                                          "overlay_table", "material_textures"};

inline constexpr std::size_t max_material_samplers = material_slots.size() + effects::max_textures;

constexpr SamplerSlot material_sampler(std::size_t index) {
  return static_cast<SamplerSlot>(static_cast<std::size_t>(SamplerSlot::material) + index);
}

// The floats in each vertex attribute, by location: position, normal, uv, tangent, colour and
// second uv.
inline constexpr std::array attribute_widths{3, 3, 2, 4, 4, 2};

}  // namespace daedal::gpu

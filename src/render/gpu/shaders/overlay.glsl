// What both stages of an overlay's pipelines share. overlay_list.hpp describes a quad.

layout(std140) uniform Frame {
  int first_texel;
} frame;

// The two places count in texels from the frame's first.
layout(std140) uniform Overlay {
  vec2 picture_size;
  int first_quad;
  int first_mask;
} overlay;

uniform usamplerBuffer overlay_table;

flat VARYING ivec4 quad_edges;
flat VARYING vec4 quad_color;
flat VARYING vec4 quad_uvs;
flat VARYING float quad_corner_radius;
flat VARYING int quad_mask;
flat VARYING float quad_weight;

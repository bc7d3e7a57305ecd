// The uniform blocks. uniforms.hpp has their twins, and says what each member means.

struct Light {
  vec4 place;
  vec4 color;
};

layout(std140) uniform View {
  mat4 view_projection;
  mat3 sky_rays;
  vec4 level_ambient;
  vec4 upward_ambient;
  ivec4 light_counts;
  Light lights[LIGHT_CAPACITY];
} view;

layout(std140) uniform Material {
  vec4 base_color;
  vec4 emissive;
  float normal_scale;
  float alpha_cutoff;
} material;

layout(std140) uniform Object {
  mat4x3 model;
  mat3 normal_matrix;
  float handedness;
} object;

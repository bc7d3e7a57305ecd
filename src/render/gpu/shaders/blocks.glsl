// The uniform blocks. uniforms.hpp has their twins, and says what each member means.

layout(std140) uniform Frame {
  int first_texel;
} frame;

layout(std140) uniform View {
  mat4 view_projection;
  mat3 sky_rays;
  vec4 origin;
  vec4 eye;
  vec4 depth_plane;
  vec4 size;
  vec4 level_ambient;
  vec4 upward_ambient;
  vec4 irradiance[9];
  float map_intensity;
  float reflection_scale;
  float backdrop_levels;
  int directional_lights;
  int point_lights;
  int first_tile;
  int tiles_in_row;
  vec3 fog_color;
  float fog_density;
  float fog_thinning;
  float fog_base;
  float fog_sky_distance;
  float fog_camera_height;
  vec4 fog_mirror_plane;
  vec3 background;
} view;

struct Light {
  vec4 place;
  vec4 color;
  vec4 cone;
  ivec4 shadow_layers;
};

layout(std140) uniform Lights {
  Light each[LIGHT_CAPACITY];
} lights;

struct ShadowLayer {
  mat4 to_map;
  vec4 texel_size;
};

layout(std140) uniform ShadowLayers {
  ShadowLayer each[MAX_SHADOW_LAYERS];
} shadow_layers;

layout(std140) uniform Material {
  vec4 base_color;
  vec3 emissive;
  float normal_scale;
  vec3 reflectance;
  float specular;
  float metallic;
  float roughness;
  float occlusion_strength;
  float alpha_cutoff;
  vec3 sheen_color;
  float sheen_roughness;
  float clearcoat;
  float clearcoat_roughness;
  float clearcoat_normal_scale;
  float transmission;
  vec3 absorption;
  float thickness;
  float inverse_ior;
  float refraction_blur;
  mat2x3 uv_transforms[UV_CAPACITY];
#if WAVES
  vec4 wave_phases[WAVE_COUNT];
  float longest_wave_height;
  float mean_squared_wave_slope;
#endif
#if MIRROR
  mat4 mirror_projection;
  vec3 mirror_normal;
  float mirror_farthest;
  vec4 mirror_size;
#endif
#ifdef EFFECT_ROWS
  vec4 effect_rows[EFFECT_ROWS];
#endif
} material;

struct Placed {
  mat4x3 model;
  mat3 normal_matrix;
  float handedness;
  uint id;
};

layout(std140) uniform Object {
  Placed each[INSTANCE_CAPACITY];
} objects;

layout(std140) uniform Pose {
  int first_joint;
  int first_morph;
  int morph_count;
  int vertex_count;
  int first_influence;
  int first_displacement;
  bool mesh_is_streamed;
} pose;

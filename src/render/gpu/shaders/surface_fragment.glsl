// Colours a surface, in linear light. The framebuffer clamps, blends and encodes the result.

#if POINT_LIGHTS
in vec3 position;
#endif
#if LIT
in vec3 normal;
#endif
#if NORMAL_TEXTURE
in vec3 tangent;
in vec3 bitangent;
uniform sampler2D normal_texture;
#endif
#if COLOR_TEXTURE || NORMAL_TEXTURE
in vec2 uv;
#endif
#if COLOR_TEXTURE
uniform sampler2D color_texture;
#endif
#if VERTEX_COLORS
in vec4 color;
#endif

layout(location = 0) out vec4 pixel;

vec4 base_color() {
#if VERTEX_COLORS
  vec4 base = color;
#else
  vec4 base = MATERIAL.base_color;
#endif
#if COLOR_TEXTURE
  base *= texture(color_texture, uv);
#endif
  return base;
}

#if LIT
vec3 shading_normal() {
#if NORMAL_TEXTURE
  vec3 slope = texture(normal_texture, uv).xyz * 2.0 - 1.0;
  vec3 facing = normalize(tangent * slope.x + bitangent * slope.y + normal * slope.z);
#else
  vec3 facing = normalize(normal);
#endif
#if DOUBLE_SIDED
  if (!gl_FrontFacing) facing = -facing;
#endif
  return facing;
}

vec3 lit_color(vec3 base) {
  vec3 facing = shading_normal();
  vec3 light = ambient_light(facing) + directional_light(facing);
#if POINT_LIGHTS
  light += point_light(facing, position);
#endif
  return tone_map(base * light + MATERIAL.emissive.rgb);
}
#endif

void main() {
  vec4 base = base_color();
#if LIT
  vec3 shown = lit_color(base.rgb);
#else
  vec3 shown = base.rgb;
#endif
#if CUTOUT
  // Last, because a texture read after a discard would have no mip level.
  if (base.a < material.alpha_cutoff) discard;
#endif
#if BLEND
  pixel = vec4(shown, base.a);
#else
  pixel = vec4(shown, 1.0);
#endif
}

// A fragment's normals, at unit length and on the side that shows.

#if NEEDS_NORMAL

vec3 facing_the_eye(vec3 direction) {
#if DOUBLE_SIDED
  if (!gl_FrontFacing) direction = -direction;
#elif BACKS_ONLY
  direction = -direction;
#endif
  return normalize(direction);
}

vec3 unmapped_normal() { return facing_the_eye(normal); }

#if NEEDS_TANGENTS
vec3 mapped_normal(vec4 texel, float scale) {
  vec3 slope = (texel.xyz * 2.0 - 1.0) * vec3(scale, scale, 1.0);
  return facing_the_eye(tangent * slope.x + bitangent * slope.y + normal * slope.z);
}
#endif

vec3 material_normal() {
#if NORMAL_TEXTURE
  return with_waves(mapped_normal(NORMAL_TEXEL, MATERIAL.normal_scale));
#else
  return with_waves(unmapped_normal());
#endif
}

vec3 clearcoat_normal() {
#if CLEARCOAT_NORMAL_TEXTURE
  return mapped_normal(CLEARCOAT_NORMAL_TEXEL, material.clearcoat_normal_scale);
#else
  return unmapped_normal();
#endif
}

#endif

// The surface that is lit: the material's, but for what an effect has written.

// Reads every texture and returns the base colour, unless the fragment lies in a cut-out's hole.
// Call it first: after a discard or in a branch, a texture read would have no mip level.
vec4 read_surface() {
  READ_TEXELS
  find_waves();
  vec4 base = material_base_color();
#if EFFECT
  base = apply_effect(base);
#endif
#if CUTOUT
  if (base.a < material.alpha_cutoff + float(DEVICE_ZERO)) discard;
#endif
  return base;
}

#if LIT && WRITES_NORMAL
vec3 shading_normal() {
  float length_squared = dot(made_normal, made_normal);
  return length_squared > 1.0e-30 ? made_normal * inversesqrt(length_squared) : unmapped_normal();
}
#else
#define shading_normal material_normal
#endif

#if WRITES_ROUGHNESS
float surface_roughness() { return min(made_roughness, 1.0); }
#else
#define surface_roughness material_roughness
#endif

#if WRITES_METALLIC
float surface_metallic() { return clamp(made_metallic, 0.0, 1.0); }
#else
#define surface_metallic material_metallic
#endif

#if WRITES_EMISSIVE
vec3 surface_emissive() { return clamp(made_emissive, 0.0, MAX_EMISSIVE); }
#else
#define surface_emissive material_emissive
#endif

// Reads a material's textures. The variant defines `READ_TEXELS`, which fills `texels`, and for
// each slot a name such as `BASE_COLOR_TEXEL`: one of those, or white if the slot is empty.

#if TEXTURE_COUNT > 0
uniform sampler2D material_textures[TEXTURE_COUNT];  // An effect's follow the material's own.
#endif
#if TEXEL_COUNT > 0
vec4 texels[TEXEL_COUNT];
#endif

#if ANISOTROPY > 1
vec4 anisotropic_texture(sampler2D picture, vec2 uv) {
  vec2 size = vec2(textureSize(picture, 0));
  vec2 rightwards = dFdx(uv);
  vec2 downwards = dFdy(uv);
  vec2 lengths = vec2(length(rightwards * size), length(downwards * size));
  float major = max(max(lengths.x, lengths.y), 1.0);
  float minor = max(min(lengths.x, lengths.y), 1.0);
  float ratio = min(major / minor, float(ANISOTROPY));
  float level = log2(major / ratio);
  vec2 line = (lengths.x >= lengths.y ? rightwards : downwards) * (1.0 - 1.0 / ratio);

  float count = ceil(ratio);
  vec4 sum = vec4(0.0);
  for (float middle = 0.5; middle < count; ++middle) {
    sum += textureLod(picture, uv + line * (middle / count - 0.5), level);
  }
  return sum / count;
}
#endif

#if VERTEX_COLORS
vec4 material_base_color() { return color * BASE_COLOR_TEXEL; }
#else
vec4 material_base_color() { return MATERIAL.base_color * BASE_COLOR_TEXEL; }
#endif
#if LIT || EFFECT
float material_roughness() { return MATERIAL.roughness * METALLIC_ROUGHNESS_TEXEL.g; }
float material_metallic() { return MATERIAL.metallic * METALLIC_ROUGHNESS_TEXEL.b; }
vec3 material_emissive() { return MATERIAL.emissive * EMISSIVE_TEXEL.rgb; }
#endif

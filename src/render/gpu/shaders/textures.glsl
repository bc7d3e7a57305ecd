// Reads a material's textures. The variant defines `READ_TEXELS`, which fills `texels`, and for
// each slot a name such as `BASE_COLOR_TEXEL`: one of those, or white if the slot is empty.

#if TEXTURE_COUNT > 0
uniform sampler2D material_textures[TEXTURE_COUNT];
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

// Reads every texture and returns the base colour, unless the fragment lies in a cut-out's hole.
// Call it first: after a discard or in a branch, a texture read would have no mip level.
vec4 read_surface() {
  READ_TEXELS
#if VERTEX_COLORS
  vec4 base = color * BASE_COLOR_TEXEL;
#else
  vec4 base = MATERIAL.base_color * BASE_COLOR_TEXEL;
#endif
#if CUTOUT
  if (base.a < material.alpha_cutoff + float(DEVICE_ZERO)) discard;
#endif
  return base;
}

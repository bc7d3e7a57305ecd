// A quad's colour, multiplied by its alpha. cpu/overlay_painter.cpp and cpu/sprite_sampler.hpp are
// its twins.

layout(location = 0) out vec4 pixel;

float corner_coverage() {
  vec2 to_edges = min(gl_FragCoord.xy - vec2(quad_edges.xy), vec2(quad_edges.zw) - gl_FragCoord.xy);
  vec2 outwards = quad_corner_radius - to_edges;
  if (outwards.x <= 0.0 || outwards.y <= 0.0) return 1.0;
  return clamp(quad_corner_radius + 0.5 - length(outwards), 0.0, 1.0);
}

#if SPRITE

uniform sampler2D source;

ivec2 size_of(int level) { return max(textureSize(source, 0) >> level, 1); }

vec4 texel(int level, ivec2 place) {
  vec2 size = vec2(size_of(level));
  ivec2 last = ivec2(max(quad_uvs.xy, quad_uvs.zw) * size - TEXEL_BIAS);
  ivec2 first = min(ivec2(min(quad_uvs.xy, quad_uvs.zw) * size + TEXEL_BIAS), last);
  vec4 color = texelFetch(source, clamp(place, first, last), level);
  return vec4(color.rgb * color.a, color.a);
}

vec4 bilinear(int level, vec2 uv) {
  vec2 place = uv * vec2(size_of(level)) + 0.5;
  ivec2 after = ivec2(place);
  vec2 share = place - vec2(after);
  vec4 above = mix(texel(level, after - 1), texel(level, after - ivec2(0, 1)), share.x);
  vec4 below = mix(texel(level, after - ivec2(1, 0)), texel(level, after), share.x);
  return mix(above, below, share.y);
}

vec4 trilinear(vec2 uv, vec2 uv_step) {
  vec2 steps = abs(uv_step) * vec2(size_of(0));
  float texels_per_pixel = max(steps.x, steps.y);
  int level = 0;
  for (; texels_per_pixel >= 2.0 && size_of(level) != ivec2(1); ++level) texels_per_pixel /= 2.0;
  vec4 fine = bilinear(level, uv);
  if (size_of(level) == ivec2(1) || texels_per_pixel <= 1.0) return fine;
  return mix(fine, bilinear(level + 1, uv), texels_per_pixel - 1.0);
}

vec4 paint() {
  vec2 uv_step = (quad_uvs.zw - quad_uvs.xy) / vec2(quad_edges.zw - quad_edges.xy);
  vec2 uv = quad_uvs.xy + (gl_FragCoord.xy - vec2(quad_edges.xy)) * uv_step;
#if NEAREST
  return texel(0, ivec2(uv * vec2(size_of(0)) + TEXEL_BIAS));
#elif TRILINEAR
  return trilinear(uv, uv_step);
#else
  return bilinear(0, uv);
#endif
}

#else

vec4 paint() {
  if (quad_mask < 0) return vec4(1.0);
  ivec2 place = ivec2(gl_FragCoord.xy) - quad_edges.xy;
  int index = quad_mask + place.y * (quad_edges.z - quad_edges.x) + place.x;
  uvec4 words = texelFetch(overlay_table, frame.first_texel + overlay.first_mask + (index >> 4));
  float coverage = float((words[(index >> 2) & 3] >> uint((index & 3) * 8)) & 255u) / 255.0;
  return vec4(coverage + quad_weight * coverage * (1.0 - coverage));
}

#endif

void main() { pixel = paint() * quad_color * corner_coverage(); }

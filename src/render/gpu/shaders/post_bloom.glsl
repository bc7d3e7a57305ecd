// Bloom. The sampler's bilinear filter does most of the work.

// `place` counts texels from the top left corner.
vec3 filtered(sampler2D level, vec2 place) {
  return textureLod(level, place / vec2(textureSize(level, 0)), 0.0).rgb;
}

#if FIND_GLOW
void main() {
  vec3 sum = vec3(0.0);
  for (int corner = 0; corner < 4; ++corner) {
    ivec2 pixel = pixel_under(corner);
    vec3 light = fetch(INPUT(0), pixel).rgb + fetch_excess(INPUT(1), pixel);
    sum += light * max(1.0 - post.bloom_threshold / max(brightest(light), 1.0e-6), 0.0);
  }
  // The sum of all levels must fit a half float.
  first_output = vec4(min(sum * 0.25, 6000.0), 0.0);
}
#endif

#if SHRINK_GLOW
void main() {
  vec3 sum = vec3(0.0);
  for (int corner = 0; corner < 4; ++corner) {
    sum += filtered(INPUT(0), 2.0 * gl_FragCoord.xy + 1.5 * vec2(corner & 1, corner >> 1) - 0.75);
  }
  first_output = vec4(sum * 0.25, 0.0);
}
#endif

#if ADD_SMALLER_GLOW
void main() {
  first_output =
      vec4(texelFetch(INPUT(0), HERE, 0).rgb + filtered(INPUT(1), gl_FragCoord.xy * 0.5), 0.0);
}
#endif

#if APPLY_BLOOM
void main() {
  vec3 glow = filtered(INPUT(1), gl_FragCoord.xy * 0.5) * post.bloom_per_level;
  vec3 filled = glow / (glow + 1.0);
  vec4 color = mix(texelFetch(INPUT(0), HERE, 0), vec4(1.0), vec4(filled, brightest(filled)));
  put_light(color, vec3(0.0));
}
#endif

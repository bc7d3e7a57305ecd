// Adds what shows through a surface, from the copy of the opaque picture.

uniform sampler2D backdrop;

// `shown` is the surface's own colour, and `clear` the share of light that enters it.
vec4 with_transmission(vec3 shown, vec3 clear, Lobe lobe, vec3 v) {
  float thickness = material.thickness * THICKNESS_TEXEL.g;
  vec3 passed = clear * exp2(-material.absorption * thickness);

  vec3 exit = position + refract(-v, lobe.n, material.inverse_ior) * thickness;
  vec4 clip = view.view_projection * vec4(exit, 1.0);
  vec2 place = clamp(clip.xy / max(clip.w, 1.0e-20) * 0.5 + 0.5, 0.0, 1.0);
  float level = view.backdrop_levels * lobe.roughness * material.refraction_blur;
#if REFLECTED
  // The view has only the top left of the texture, and the filter must stay in there.
  vec2 last = max(view.size.xy - exp2(ceil(level) - 1.0), view.size.xy / 2.0);
  place = min(place * view.size.xy, last) / vec2(textureSize(backdrop, 0));
#endif
  vec4 behind = textureLod(backdrop, place, level);

#if FOG
  // The backdrop brings its share of the fog in front of the glass with it.
  shown = mix(FOG_COLOR * (1.0 - passed), min(shown, 1.0), fog_visibility(position));
#endif
  vec3 sum = clamp(shown + passed * behind.rgb, 0.0, 1.0);
  float hidden = 1.0 - dot(passed, vec3(1.0 / 3.0)) * (1.0 - behind.a);
  return vec4(sum, max(hidden, brightest(sum)));
}

// Fits linear light into the display's range.

#if TONE_MAPPING_NEUTRAL

// Khronos PBR Neutral.
vec3 tone_map(vec3 light) {
  const float compression_start = 0.76;
  const float headroom = 1.0 - compression_start;
  const float desaturation = 0.15;

  float darkest = min(light.r, min(light.g, light.b));
  light -= darkest < 0.08 ? darkest - 6.25 * darkest * darkest : 0.04;

  // At the start of compression the rest changes nothing, so darker colours need no branch.
  float peak = max(brightest(light), compression_start);
  float new_peak = 1.0 - headroom * headroom / (peak + headroom - compression_start);
  float whiteness = 1.0 - 1.0 / (desaturation * (peak - new_peak) + 1.0);
  return mix(light * (new_peak / peak), vec3(new_peak), whiteness);
}

#elif TONE_MAPPING_ACES

// Narkowicz's fit of the ACES curve.
vec3 tone_map(vec3 light) {
  vec3 exposed = 0.6 * light;
  return exposed * (2.51 * exposed + 0.03) / (exposed * (2.43 * exposed + 0.59) + 0.14);
}

#else

vec3 tone_map(vec3 light) { return light; }

#endif

// The light beyond white, in its own hue, once `display` has run.
vec3 excess_light = vec3(0.0);

vec3 display(vec3 light) {
#if KEEPS_EXCESS
  vec3 finite = clamp(light, 0.0, 1.0e30);
  float peak = max(brightest(finite), 1.0);
  excess_light = finite * (min(peak - 1.0, MAX_EXCESS) / peak);
#endif
  return tone_map(light);
}

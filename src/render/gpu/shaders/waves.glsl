// Waves on a surface, as far as its pixels can show them. frame/waves.hpp describes the numbers.

#if WAVES

vec3 wave_slope;
float hidden_waves;  // The mean squared slope of those too fine for a pixel.

// Two parabolas in the shape of a sine.
float wave_shape(float cycles) {
  float part = cycles - roundEven(cycles);
  return part * (8.0 - abs(part) * 16.0);
}

void find_waves() {
  vec3 per_x = dFdx(position);
  vec3 per_y = dFdy(position);
  float height = material.longest_wave_height;
  float shape = 0.0;
  float lost = 0.0;
  wave_slope = vec3(0.0);
  for (int number = 0; number < WAVE_COUNT; ++number) {
    vec4 phase = material.wave_phases[number];
    vec2 per_pixel = vec2(dot(phase.xyz, per_x), dot(phase.xyz, per_y));
    float shown = max(1.0 - dot(per_pixel, per_pixel) * WAVE_FADE_RATE, 0.0);
    shown *= shown;
    shape = wave_shape(dot(phase, vec4(position, 1.0)) + shape * WAVE_MEANDER);
    wave_slope += phase.xyz * (shape * shown * height);
    lost += 1.0 - shown * shown;
    height *= WAVE_RATIO;
  }
  hidden_waves = lost * material.mean_squared_wave_slope;
}

vec3 with_waves(vec3 n) { return normalize(n * (dot(n, wave_slope) + 1.0) - wave_slope); }

// Hidden waves spread a light's highlight into glitter.
float glitter_roughness(float roughness) {
  float alpha = roughness * roughness;
  return sqrt(sqrt(min(alpha * alpha + hidden_waves, 1.0)));
}

#else

void find_waves() {}
vec3 with_waves(vec3 n) { return n; }
float glitter_roughness(float roughness) { return roughness; }

#endif

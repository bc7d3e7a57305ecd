// Hands each light that can reach the fragment to the material's `receive_light`.

void receive_light(vec3 towards_light, vec3 light);

void shine_directional(int index, bool casts_shadows) {
  vec3 towards_light = LIGHT_PLACE(index).xyz;
  vec3 light = LIGHT_COLOR(index);
  if (casts_shadows) light *= shadow(index, towards_light, false);
  receive_light(towards_light, light);
}

void shine_directional_lights() {
#if DIRECTIONAL_LIGHTS > MAX_UNROLLED_LIGHTS
  for (int index = 0; index < view.directional_lights + DEVICE_ZERO; ++index) {
    shine_directional(index, DIRECTIONAL_SHADOWS != 0);
  }
#else
  // Compilers decline to unroll a loop with so long a body.
  if (DIRECTIONAL_LIGHTS > 0) shine_directional(0, (DIRECTIONAL_SHADOWS & 1) != 0);
  if (DIRECTIONAL_LIGHTS > 1) shine_directional(1, (DIRECTIONAL_SHADOWS & 2) != 0);
  if (DIRECTIONAL_LIGHTS > 2) shine_directional(2, (DIRECTIONAL_SHADOWS & 4) != 0);
  if (DIRECTIONAL_LIGHTS > 3) shine_directional(3, (DIRECTIONAL_SHADOWS & 8) != 0);
#endif
}

#if POINT_LIGHTS > 0

void shine_point(int number) {
  bool follows_many = DIRECTIONAL_LIGHTS > MAX_UNROLLED_LIGHTS;
  int index = number + (follows_many ? view.directional_lights : DIRECTIONAL_LIGHTS);
  vec4 place = LIGHT_PLACE(index);
  vec3 to_light = place.xyz - position;
  vec3 towards_light = normalize(to_light);
  float distance_squared = max(dot(to_light, to_light), MIN_LIGHT_DISTANCE_SQUARED);
  float range_used = distance_squared * place.w;
  float share = max(1.0 - range_used * range_used, 0.0) / distance_squared;
#if SPOT_LIGHTS
  float in_cone = clamp(dot(lights.each[index].cone, vec4(towards_light, 1.0)), 0.0, 1.0);
  share *= in_cone * in_cone;
#endif
#if POINT_SHADOWS
  if (share > 0.0) share *= shadow(index, towards_light, true);
#endif
  receive_light(towards_light, LIGHT_COLOR(index) * share);
}

#endif

#if LIGHT_TILES

// Two texels of masks for each tile.
uniform usamplerBuffer tile_table;

void shine_point_lights() {
  ivec2 tile = ivec2(gl_FragCoord.xy) / LIGHT_TILE_SIDE;
  int first_texel = frame.first_texel + view.first_tile + 2 * (tile.y * view.tiles_in_row + tile.x);
  for (int word = 0; 32 * word < view.point_lights + DEVICE_ZERO; ++word) {
    uint mask = texelFetch(tile_table, first_texel + word / 4)[word & 3];
    for (; mask != 0u; mask &= mask - 1u) {
      // The lowest bit's number is its exponent as a float.
      int bit = (floatBitsToInt(float(mask & (0u - mask))) >> 23) - 127;
      shine_point(32 * word + bit);
    }
  }
}

#elif POINT_LIGHTS > MAX_UNROLLED_LIGHTS

void shine_point_lights() {
  for (int number = 0; number < view.point_lights + DEVICE_ZERO; ++number) shine_point(number);
}

#elif POINT_LIGHTS > 0

void shine_point_lights() {
  shine_point(0);
  if (POINT_LIGHTS > 1) shine_point(1);
  if (POINT_LIGHTS > 2) shine_point(2);
  if (POINT_LIGHTS > 3) shine_point(3);
}

#else

void shine_point_lights() {}

#endif

void shine_lights() {
  shine_directional_lights();
  shine_point_lights();
}

// The light that reaches a matte surface with the unit normal `facing`.

vec3 ambient_light(vec3 facing) {
  return LIGHTING.level_ambient.rgb + LIGHTING.upward_ambient.rgb * facing.y;
}

vec3 directional_light(vec3 facing) {
  vec3 sum = vec3(0.0);
  for (int index = 0; index < DIRECTIONAL_LIGHT_COUNT; ++index) {
    Light light = LIGHTING.lights[index];
    sum += light.color.rgb * max(dot(facing, light.place.xyz), 0.0);
  }
  return sum;
}

vec3 point_light(vec3 facing, vec3 surface_position) {
  vec3 sum = vec3(0.0);
  for (int index = 0; index < POINT_LIGHT_COUNT; ++index) {
    Light light = LIGHTING.lights[DIRECTIONAL_LIGHT_COUNT + index];
    vec3 to_light = light.place.xyz - surface_position;
    float distance_squared = max(dot(to_light, to_light), MIN_LIGHT_DISTANCE_SQUARED);
    float range_used = distance_squared * light.place.w;
    float fade = max(1.0 - range_used * range_used, 0.0);
    float incidence = max(dot(facing, normalize(to_light)), 0.0);
    sum += light.color.rgb * (incidence * fade / distance_squared);
  }
  return sum;
}

// The colour of a surface without gloss.

vec3 facing;
vec3 received;

void receive_light(vec3 towards_light, vec3 light) {
  received += light * max(dot(facing, towards_light), 0.0);
}

vec4 shade(vec3 base) {
  facing = shading_normal();
  received = irradiance(facing) * occlusion();
  shine_lights();
  return vec4(display(base * received + surface_emissive()), 1.0);
}

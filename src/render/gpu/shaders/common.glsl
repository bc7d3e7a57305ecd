// Small formulas that many shaders use.

float saturated(float value) { return clamp(value, 0.0, 1.0); }

float brightest(vec3 light) { return max(light.r, max(light.g, light.b)); }

// Takes the factor alpha out of a colour.
vec4 straightened(vec4 color) {
  return vec4(color.a > 0.0 ? color.rgb / color.a : vec3(0.0), color.a);
}

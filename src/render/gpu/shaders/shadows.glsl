// How much of a light gets past what casts shadows.

#if DIRECTIONAL_SHADOWS != 0 || POINT_SHADOWS

uniform sampler2DArrayShadow shadow_maps;

// GLSL 3.30 has no other way to give this kind of sampler its level.
float lit_share(float x, float y, float layer, float depth) {
  return textureGrad(shadow_maps, vec4(x, y, layer, depth), vec2(0.0), vec2(0.0));
}

// Each bilinear comparison weighs two of the four texels along an axis.
float filtered_shadow(vec3 place, float layer, float side) {
  vec2 second_centre = floor(place.xy - 0.5) + 0.5;
  vec2 f = place.xy - second_centre;
  vec2 low_weight = 3.0 - 2.0 * f;
  vec2 high_weight = 1.0 + 2.0 * f;
  vec2 low = (second_centre - 1.0 + (2.0 - f) / low_weight) / side;
  vec2 high = (second_centre + 1.0 + f / high_weight) / side;
  float upper = low_weight.x * lit_share(low.x, low.y, layer, place.z) +
                high_weight.x * lit_share(high.x, low.y, layer, place.z);
  float lower = low_weight.x * lit_share(low.x, high.y, layer, place.z) +
                high_weight.x * lit_share(high.x, high.y, layer, place.z);
  return (low_weight.y * upper + high_weight.y * lower) / 16.0;
}

// A directional light's layers have no perspective, which spares a row of each matrix.
float shadow(int light, vec3 towards_light, bool has_perspective) {
  vec3 offset = unmapped_normal() * SHADOW_NORMAL_OFFSET + towards_light * SHADOW_LIGHT_OFFSET;
  float side = float(textureSize(shadow_maps, 0).x);
  ivec2 layers = lights.each[light].shadow_layers.xy;
  int layer = layers.x;
  vec3 place = vec3(0.0);
  for (; layer < layers.y + DEVICE_ZERO; ++layer) {
    mat4 to_map = shadow_layers.each[layer].to_map;
    float texel = shadow_layers.each[layer].texel_size.x;
    if (has_perspective) texel *= (to_map * vec4(position, 1.0)).w;
    vec4 mapped = to_map * vec4(position + offset * texel, 1.0);
    float w = has_perspective ? mapped.w : 1.0;
    place = mapped.xyz / w;
    float from_edge = min(min(place.x, place.y), side - max(place.x, place.y));
    if (w > 0.0 && from_edge >= SHADOW_MARGIN) break;
  }
  place.z = max(place.z, 0.0);  // Beyond the far plane, only casters shade a point.
  return layer < layers.y ? filtered_shadow(place, float(layer), side) : 1.0;
}

#else

float shadow(int light, vec3 towards_light, bool has_perspective) { return 1.0; }

#endif

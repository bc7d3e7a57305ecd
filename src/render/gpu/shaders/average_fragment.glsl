// Makes a texture's next mip level as src/resources/mipmaps.cpp does: each texel is the mean of the
// area that it covers, and as a colour, a clear texel lends almost none of its own.

uniform sampler2D source;

layout(location = 0) out vec4 pixel;

const float least_alpha = 0.01 / 255.0;

// The shares of the larger level's three texels from twice this one's place on, along one axis.
vec3 shares(int texel, int larger_side) {
  int side = larger_side / 2;
  vec3 uneven = vec3(side - texel, side, texel + 1) / float(larger_side);
  return mix(vec3(0.5, 0.5, 0.0), uneven, float(larger_side % 2));
}

void main() {
  ivec2 larger = textureSize(source, 0);
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec3 across = shares(texel.x, larger.x);
  vec3 down = shares(texel.y, larger.y);
  vec4 sum = vec4(0.0);
  for (int y = 0; y < 3; ++y) {
    for (int x = 0; x < 3; ++x) {
      vec4 found = texelFetch(source, min(2 * texel + ivec2(x, y), larger - 1), 0);
#if WEIGHS_BY_ALPHA
      found = vec4(found.rgb, 1.0) * (found.a + least_alpha);
#endif
      sum += found * (across[x] * down[y]);
    }
  }
#if WEIGHS_BY_ALPHA
  sum = vec4(sum.rgb / sum.a, sum.a - least_alpha);
#endif
  pixel = sum;
}

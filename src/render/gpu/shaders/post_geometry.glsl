// Finds each pixel's streak (x, y) and depth (z), from its nearest sample and from any guide.

#define DEPTHS INPUT(0)
#define GUIDE_STREAKS INPUT(1)
#define GUIDE_DEPTHS INPUT(2)

float linear_depth(float held) {
  vec2 terms = post.depth_terms.xz + post.depth_terms.yw * held;
  return held > 0.0 ? min(terms.x / terms.y, SKY_DEPTH) : SKY_DEPTH;
}

void main() {
  float held = 0.0;
  for (int index = 0; index < SAMPLES; ++index) held = max(held, texelFetch(DEPTHS, HERE, index).r);
  float depth = linear_depth(held);

  float w = post.perspective > 0.0 ? depth : 1.0;
  vec3 previous = (post.to_previous_place * vec4(gl_FragCoord.xy * w, depth, 1.0)).xyw;
  bool is_known = post.perspective > 0.0 || depth < SKY_DEPTH;
  vec2 streak = is_known ? streak_from(previous, w, post.streak_share) : vec2(0.0);
  first_output = vec4(streak, depth, 0.0);

#if INPUT_COUNT > 1
  vec3 guide = vec3(0.0);
  for (int index = 0; index < SAMPLES; ++index) {
    float found = texelFetch(GUIDE_DEPTHS, HERE, index).r;
    if (found > guide.z) guide = vec3(texelFetch(GUIDE_STREAKS, HERE, index).xy, found);
  }
  float guide_depth = linear_depth(guide.z);
  if (guide.z > 0.0 && guide_depth - abs(guide_depth) * GUIDE_TOLERANCE <= depth) {
    first_output.xyz = vec3(guide.xy, min(guide_depth, depth));
  }
#endif
}

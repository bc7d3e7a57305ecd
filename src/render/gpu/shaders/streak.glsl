// This pixel's streak, from where it was, as (x w, y w, w), and the w that it has now.

vec2 streak_from(vec3 previous, float w, float share) {
  vec2 streak = (gl_FragCoord.xy * previous.z - previous.xy) *
                (share / max(previous.z, w * LEAST_PREVIOUS_W));
  return streak * (float(MAX_REACH) / max(max(abs(streak.x), abs(streak.y)), float(MAX_REACH)));
}

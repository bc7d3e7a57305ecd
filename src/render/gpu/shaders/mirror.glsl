// What a flat mirror shows of its reflection view, which fills the top left of its textures.

uniform sampler2D mirror_colors;

// In pixels. The matrix is a snapshot's, with y up.
vec2 place_in_view(vec3 point) {
  vec4 clip = material.mirror_projection * vec4(point, 1.0);
  vec2 size = material.mirror_size.xy;
  vec2 place = (clip.xy / max(clip.w, 1.0e-20) * vec2(0.5, -0.5) + 0.5) * size;
  return clamp(place, vec2(0.5), size - 0.5);
}

#if BENT_MIRROR
uniform sampler2D mirror_depths;

// How far from the fragment its unbent ray ends, by the view's depth there.
float length_of_ray(vec3 ray) {
  float depth = texelFetch(mirror_depths, ivec2(place_in_view(position)), 0).r;
  vec4 start = material.mirror_projection * vec4(position, 1.0);
  vec4 along = material.mirror_projection * vec4(ray, 0.0);
  float drop = max(start.z - depth * start.w, 0.0);
  return min(drop / max(depth * along.w - along.z, 1.0e-20), material.mirror_farthest);
}
#endif

// The colour times alpha, and alpha.
vec4 read_mirror(Lobe lobe, vec3 v) {
  vec3 point = position;
#if BENT_MIRROR
  vec3 level = material.mirror_normal;
  vec3 bent = reflect(-v, lobe.n);
  // A ray that would dive under the plane bounces off the next wave.
  bent -= level * (min(dot(bent, level), 0.0) * 2.0);
  point += bent * length_of_ray(reflect(-v, level));
#endif
  vec2 place = place_in_view(point) / vec2(textureSize(mirror_colors, 0));
  float share = (MIRROR_DULL - lobe.roughness) / (MIRROR_DULL - MIRROR_SHARP);
  return textureLod(mirror_colors, place, 0.0) * saturated(share);
}

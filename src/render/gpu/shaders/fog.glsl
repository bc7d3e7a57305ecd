// Fades colours into the fog's.

// The share of light that gets along a straight path from the height `start`.
float fog_visibility(float start, float rise, float distance) {
  float thickness = view.fog_density * distance;
#if FOG_THINS
  float lowest = (start + min(rise, 0.0) - view.fog_base) * view.fog_thinning;
  float span = abs(rise) * view.fog_thinning;
  float natural_span = span * 0.69314718;
  // The mean density, over that at the lower end. Nearly level paths need the series.
  float mean = natural_span < 0.1 ? 1.0 - natural_span * (0.5 - natural_span / 6.0)
                                  : (1.0 - exp2(-span)) / natural_span;
  thickness *= exp2(min(-lowest, FOG_MAX_DOUBLINGS)) * mean;
#endif
  return exp2(-thickness);
}

float fog_visibility(vec3 place) {
#if REFLECTED
  // Only from where the way leaves the mirror.
  vec3 ray = place * view.eye.w - view.eye.xyz;
  float height = max(dot(view.fog_mirror_plane, vec4(place, 1.0)), 0.0);
  vec3 path = ray * (height / max(dot(view.fog_mirror_plane.xyz, ray), 1.0e-10));
#else
  float depth = max(dot(view.depth_plane, vec4(place, 1.0)), 0.0);
  vec3 path = view.eye.w > 0.0 ? place - view.eye.xyz : view.eye.xyz * -depth;
#endif
  return fog_visibility(place.y - path.y, path.y, length(path));
}

vec3 fogged_sky(vec3 sky, vec3 direction) {
  float rise = normalize(direction).y * view.fog_sky_distance;
  return mix(view.fog_color, sky,
             fog_visibility(view.fog_camera_height, rise, view.fog_sky_distance));
}

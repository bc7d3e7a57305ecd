// Ambient occlusion. Its texels hold the occlusion and the depth.

#if FIND_OCCLUSION
#define GEOMETRY INPUT(0)

float w_at(float depth) { return post.perspective > 0.0 ? depth : 1.0; }

vec3 point_at(ivec2 pixel, float depth) {
  return vec3((vec2(pixel) + 0.5 - post.axis_place) * post.pixel_size * w_at(depth), depth);
}

vec3 offset_to(ivec2 pixel, vec3 centre) {
  float depth = min(fetch(GEOMETRY, pixel).z, centre.z + post.occlusion_radius);
  return (point_at(pixel, depth) - centre) / post.occlusion_radius;
}

vec3 slope(ivec2 pixel, ivec2 along, vec3 centre) {
  vec3 before = offset_to(pixel - along, centre);
  vec3 after = offset_to(pixel + along, centre);
  return abs(before.z) < abs(after.z) ? -before : after;
}

vec3 unit(vec3 vector) { return vector * inversesqrt(max(dot(vector, vector), 1.0e-36)); }

float through_fog(vec3 point) {
#if FOG
  vec3 path = vec3(point.xy * post.perspective, point.z);
  return fog_visibility(dot(point - path, post.up) + view.fog_camera_height, dot(path, post.up),
                        length(path));
#else
  return 1.0;
#endif
}

void main() {
  ivec2 last = textureSize(GEOMETRY, 0) - 1;
  ivec2 pixel = max(min(2 * HERE, last - 1), 1);
  vec3 centre = point_at(pixel, fetch(GEOMETRY, pixel).z);
  vec3 normal = unit(cross(slope(pixel, ivec2(0, 1), centre), slope(pixel, ivec2(1, 0), centre)));
  float reach =
      min(post.occlusion_radius / post.pixel_size.y / w_at(centre.z), post.max_occlusion_pixels);

  const float turn = float(OCCLUSION_PATTERNS) * GOLDEN_ANGLE;
  const mat2 to_next_tap = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
  float pattern = float((HERE.y & 3) * 4 + (HERE.x & 3));
  vec2 direction = vec2(cos(pattern * GOLDEN_ANGLE), sin(pattern * GOLDEN_ANGLE));
  float sum = 0.0;
  for (int tap = 0; tap < OCCLUSION_TAPS; ++tap, direction = to_next_tap * direction) {
    float along =
        (float(tap) + (pattern + 0.5) / float(OCCLUSION_PATTERNS)) / float(OCCLUSION_TAPS);
    ivec2 other = pixel + ivec2(roundEven(direction * (along * reach)));
    vec3 offset = offset_to(other, centre);
    float nearness = saturated(1.0 - dot(offset, offset));
    float shade = saturated(dot(unit(offset), normal) - OCCLUSION_BIAS) * nearness;
    sum += other == clamp(other, ivec2(0), last) ? shade : 0.0;
  }
  float occlusion = centre.z < SKY_DEPTH ? sum * post.occlusion_gain * through_fog(centre) : 0.0;
  first_output = vec4(occlusion, centre.z, 0.0, 0.0);
}
#endif

#if SMOOTH_OCCLUSION
void main() {
  float own = texelFetch(INPUT(0), HERE, 0).y;
  vec2 sum = vec2(0.0);
  for (int y = -1; y <= 2; ++y) {
    for (int x = -1; x <= 2; ++x) {
      vec2 other = fetch(INPUT(0), HERE + ivec2(x, y)).xy;
      sum += vec2(other.x, 1.0) * max(1.0 - abs(other.y - own) * 2.0 / post.occlusion_radius, 0.0);
    }
  }
  first_output = vec4(saturated(sum.x / sum.y), own, 0.0, 0.0);
}
#endif

#if APPLY_OCCLUSION
#define COLORS INPUT(0)
#define EXCESSES INPUT(1)
#define GEOMETRY INPUT(2)
#define OCCLUSION INPUT(3)

void main() {
  float depth = texelFetch(GEOMETRY, HERE, 0).z;
  vec3 excess = fetch_excess(EXCESSES, HERE);
  Enlarger around = enlarger_following(OCCLUSION, 1, depth, post.occlusion_radius / 16.0);
  float lost = depth < SKY_DEPTH ? enlarged(OCCLUSION, around).x / (brightest(excess) + 1.0) : 0.0;
  put_light(texelFetch(COLORS, HERE, 0) * vec4(vec3(1.0 - lost), 1.0), excess);
}
#endif

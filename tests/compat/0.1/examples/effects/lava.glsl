// Plates of dark crust on molten rock, which flows and flares with time.
#pragma daedal 1

uniform float speed = 1.0;
uniform float melt = 0.5;          // From 0, nearly cold, to 1, mostly molten.
uniform float subject_size = 2.0;  // Metres. The plates grow with it.
uniform float time;

// Shuffles the 256ths from 0 to 1. No step rounds, so every back end gets the same numbers.
vec4 shuffle(vec4 x) { return fract(x * (x * 8704.0 + 1.0)); }

// Random numbers for the corners of a cell: four at its least z, and four at its greatest.
void corners(vec3 cell, out vec4 near, out vec4 far) {
  vec3 low = fract(cell / 256.0);
  vec3 high = low + 1.0 / 256.0;
  vec4 column = shuffle(shuffle(vec4(low.x, high.x, low.x, high.x)) + vec4(low.yy, high.yy));
  near = shuffle(column + low.z);
  far = shuffle(column + high.z);
}

// Smooth noise from 0 to 1 in w, and its gradient in xyz.
vec4 noise(vec3 place) {
  vec4 near, far;
  corners(floor(place), near, far);
  vec3 within = fract(place);
  vec3 along = smoothstep(0.0, 1.0, within);
  vec4 square = mix(near, far, along.z);
  vec2 line = mix(square.xy, square.zw, along.y);
  vec2 rise_y = square.zw - square.xy;
  vec2 rise_z = mix(far.xy - near.xy, far.zw - near.zw, along.y);
  vec3 rise = vec3(line.y - line.x, mix(rise_y.x, rise_y.y, along.x),
                   mix(rise_z.x, rise_z.y, along.x));
  return vec4(rise * 6.0 * within * (1.0 - within), mix(line.x, line.y, along.x));
}

// Squared distances to four plates' centres, each of which strays from a corner of the cell.
vec4 to_centres(vec3 within, vec4 random) {
  const float stray = 0.55;
  vec4 x = within.x - vec4(0.0, 1.0, 0.0, 1.0) + (random - 0.5) * stray;
  vec4 y = within.y - vec4(0.0, 0.0, 1.0, 1.0) + (fract(random * 23.0) - 0.5) * stray;
  vec4 z = within.z + (fract(random * 97.0) - 0.5) * stray;
  return x * x + y * y + z * z;
}

// 0 where two plates meet, and about 1 in the middle of one.
float from_crack(vec3 place) {
  vec4 near, far;
  corners(floor(place), near, far);
  vec4 one = to_centres(fract(place), near);
  vec4 other = to_centres(fract(place) - vec3(0.0, 0.0, 1.0), far);
  // A knock-out tournament for the nearest centre, which keeps the best loser.
  vec4 best4 = min(one, other);
  vec4 next4 = max(one, other);
  vec2 best2 = min(best4.xy, best4.zw);
  vec2 next2 = min(max(best4.xy, best4.zw), min(next4.xy, next4.zw));
  return min(max(best2.x, best2.y), min(next2.x, next2.y)) - min(best2.x, best2.y);
}

// Walls and floors then cut the cells at a slant, which hides their rows.
const mat3 tilt = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);

void surface(Point point, inout Surface s) {
  vec3 place = tilt * point.position * (16.0 / subject_size);
  vec4 flow = noise(place * 0.6 + time * speed * vec3(0.1, 0.25, 0.05));
  vec4 grain = noise(place * 7.0);
  float inland = from_crack(place + 0.1 * flow.xyz + 0.03 * grain.xyz);

  float crack_width = melt * mix(0.1, 1.3, flow.w * flow.w) + 0.02;
  float heat = 1.0 - smoothstep(0.0, crack_width, inland);
  heat *= 0.55 + 0.3 * flow.w + 0.25 * grain.w;
  float warmth = 1.0 - smoothstep(0.0, crack_width + 0.2, inland);
  float hot = heat * heat;
  s.emissive.r = 1.5 * hot + 0.07 * warmth * warmth;
  s.emissive.g = 0.75 * hot * hot + 0.05 * hot;
  s.emissive.b = 0.0;

  vec3 slope = grain.xyz * tilt;
  s.normal = normalize(point.normal - 0.5 * (slope - point.normal * dot(slope, point.normal)));
  s.base_color = vec3(0.045, 0.036, 0.034) * (0.5 + grain.w) * (1.0 - warmth * 0.7);
  s.roughness = 0.7;
  s.metallic = 0.0;
}

// Burns a surface away, with a glowing edge. The holes are in its shadow too.
#pragma daedal 1
#pragma cutout

uniform float amount = 0.43;  // From 0, whole, to 1, gone.
uniform float swing = 0.3;    // How far the amount rises and falls with time.
uniform vec3 glow = vec3(1.6, 0.8, 0.05);
uniform float edge = 0.07;
uniform float subject_size = 2.0;  // Metres. The holes grow with it.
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

// Smooth, and from 0 to 1.
float noise(vec3 place) {
  vec4 near, far;
  corners(floor(place), near, far);
  vec3 along = smoothstep(0.0, 1.0, fract(place));
  vec4 square = mix(near, far, along.z);
  vec2 line = mix(square.xy, square.zw, along.y);
  return mix(line.x, line.y, along.x);
}

void surface(Point point, inout Surface s) {
  vec3 place = point.position / subject_size;
  float fuel = 0.75 * noise(place * 17.0) + 0.25 * noise(place.zxy * 59.0);
  // The fire starts two edges early, so that nothing chars at an amount of 0.
  float fire = mix(-2.0 * edge, 1.0, amount + swing * sin(time));
  float edges_away = (fuel - fire) / edge;

  float heat = 1.0 - smoothstep(0.0, 1.0, edges_away);
  s.base_color *= smoothstep(0.3, 2.0, edges_away);
  // As it cools, only the glow's strongest colours are left.
  s.emissive += glow * heat * mix(smoothstep(0.7, 1.6, glow), vec3(1.0), heat * heat * heat);
  if (edges_away < 0.0) s.alpha = 0.0;
}

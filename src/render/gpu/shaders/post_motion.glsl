// Motion blur.

float steps_in(vec2 streak) { return max(abs(streak.x), abs(streak.y)); }
float difference(vec2 a, vec2 b) { return dot(abs(a - b), vec2(1.0)); }

#if SUMMARISE_STREAKS
#define GEOMETRY INPUT(0)
#define EXCESSES INPUT(1)

// The longest streak on the near side of an edge; the most steps of any; and 1 for an edge plus 2
// for any excess.
void main() {
  const ivec2 sides[4] = ivec2[](ivec2(-1, 0), ivec2(1, 0), ivec2(0, -1), ivec2(0, 1));
  first_output = vec4(0.0);
  int flags = 0;
  for (int index = 0; index < TILE_SIDE * TILE_SIDE; ++index) {
    ivec2 pixel = HERE * TILE_SIDE + ivec2(index % TILE_SIDE, index / TILE_SIDE);
    vec3 own = fetch(GEOMETRY, pixel).xyz;
    for (int side = 0; side < 4; ++side) {
      vec3 next = fetch(GEOMETRY, pixel + sides[side]).xyz;
      if (difference(own.xy, next.xy) <= 1.0) continue;
      flags |= 1;
      if (next.z > own.z && steps_in(own.xy) > steps_in(first_output.xy)) first_output.xy = own.xy;
    }
    first_output.z = max(first_output.z, steps_in(own.xy));
    if (brightest(fetch(EXCESSES, pixel).rgb) > 0.0) flags |= 2;
  }
  first_output.w = float(flags);
}
#endif

#if STREAKS_AROUND
// The longest front that reaches a tile, and whether it can read an edge, and any excess.
void main() {
  vec4 own = texelFetch(INPUT(0), HERE, 0);
  vec2 front = own.xy;
  int flags = 0;
  const int reach = MAX_REACH / TILE_SIDE;
  const int side = 2 * reach + 1;
  for (int index = 0; index < side * side; ++index) {
    ivec2 offset = ivec2(index % side, index / side) - reach;
    vec4 other = fetch(INPUT(0), HERE + offset);
    vec2 gap = vec2(abs(offset) * TILE_SIDE - TILE_SIDE);
    bool arrives = all(lessThanEqual(gap, abs(other.xy)));
    if (arrives && steps_in(other.xy) > steps_in(front)) front = other.xy;
    if (arrives || max(gap.x, gap.y) <= own.z) flags |= int(other.w);
  }
  first_output = vec4(front, flags & 1, flags >> 1);
}
#endif

#if GATHER_STREAKS
#define COLORS INPUT(0)
#define EXCESSES INPUT(1)
#define GEOMETRY INPUT(2)
#define TILES INPUT(3)

struct Sum {
  vec4 color;
  vec3 excess;
  float weight;
};

void add(ivec2 pixel, float weight, inout Sum sum) {
  sum = Sum(sum.color + fetch(COLORS, pixel) * weight,
            sum.excess + fetch_excess(EXCESSES, pixel) * weight, sum.weight + weight);
}

int taps_for(vec2 streak) { return int(ceil(steps_in(streak) - 0.5)); }
vec2 step_of(vec2 streak) { return streak / max(steps_in(streak), 1.0e-6); }
ivec2 place_of(vec2 stride, int tap) { return HERE + ivec2(roundEven(stride * float(tap))); }
float covers(float steps, int tap) { return saturated(steps - abs(float(tap)) + 0.5); }

float crossed_by(vec3 own, vec3 other) {
  float differs = saturated(difference(other.xy, own.xy) - steps_in(own.xy) * 0.25 - 0.5);
  return other.z < own.z ? differs : 0.0;
}

void main() {
  vec3 own = texelFetch(GEOMETRY, HERE, 0).xyz;
  vec4 around = texelFetch(TILES, HERE / TILE_SIDE, 0);
  vec3 own_excess = fetch_excess(EXCESSES, HERE);
  Sum front = Sum(vec4(0.0), vec3(0.0), 0.0);
  Sum rest = Sum(texelFetch(COLORS, HERE, 0), own_excess, 1.0);
  vec2 stride = step_of(own.xy);
  float steps = steps_in(own.xy);

  // Most pixels need only their neighbours' colours. One of the first two loops does nothing.
  bool is_even = around.z == 0.0 && around.w == 0.0;
  for (int tap = is_even ? taps_for(own.xy) : 0; tap > 0; --tap) {
    vec4 pair = fetch(COLORS, place_of(stride, tap)) + fetch(COLORS, place_of(stride, -tap));
    rest.color += pair * covers(steps, tap);
    rest.weight += 2.0 * covers(steps, tap);
  }
  for (int tap = is_even ? 0 : taps_for(own.xy); tap > 0; --tap) {
    for (int side = -1; side <= 1; side += 2) {
      ivec2 pixel = place_of(stride, side * tap);
      add(pixel, covers(steps, tap) * (1.0 - around.z * crossed_by(own, fetch(GEOMETRY,
          pixel).xyz)), rest);
    }
  }
  stride = step_of(around.xy);
  for (int tap = taps_for(around.xy); tap > 0; --tap) {
    for (int side = -1; side <= 1; side += 2) {
      ivec2 pixel = place_of(stride, side * tap);
      vec3 other = fetch(GEOMETRY, pixel).xyz;
      float its_steps = abs(dot(other.xy, stride)) / dot(stride, stride);
      add(pixel, crossed_by(own, other) * covers(its_steps, tap) / max(2.0 * its_steps,
          1.0), front);
    }
  }

  vec2 scales = vec2(1.0 / max(front.weight, 1.0), max(1.0 - front.weight, 0.0) / rest.weight);
  vec4 color = front.color * scales.x + rest.color * scales.y;
  vec3 excess = front.excess * scales.x + rest.excess * scales.y;
  develop(max(excess - own_excess * scales.y, 0.0), color, excess);
  put_light(color, excess);
}
#endif

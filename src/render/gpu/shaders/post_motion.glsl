// Motion blur. A streak is walked a pixel at a time, along the axis in which it runs more.

// A tile's flags.
const int has_edge = 1;
const int has_excess = 2;

float steps_in(vec2 streak) { return max(abs(streak.x), abs(streak.y)); }
float difference(vec2 a, vec2 b) { return dot(abs(a - b), vec2(1.0)); }

#if SUMMARISE_STREAKS
#define GEOMETRY INPUT(0)
#define EXCESSES INPUT(1)

// The longest streak on the near side of an edge; the most steps of any; and the flags.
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
      flags |= has_edge;
      if (next.z > own.z && steps_in(own.xy) > steps_in(first_output.xy)) first_output.xy = own.xy;
    }
    first_output.z = max(first_output.z, steps_in(own.xy));
    if (brightest(fetch(EXCESSES, pixel).rgb) > 0.0) flags |= has_excess;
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
  first_output = vec4(front, (flags & has_edge) != 0, (flags & has_excess) != 0);
}
#endif

#if GATHER_STREAKS
#define COLORS INPUT(0)
#define EXCESSES INPUT(1)
#define GEOMETRY INPUT(2)
#define TILES INPUT(3)

void add_pixel(ivec2 pixel, float weight, inout Sum sum) {
  add(fetch(COLORS, pixel), fetch_excess(EXCESSES, pixel), weight, sum);
}

int taps_for(vec2 streak) { return int(ceil(steps_in(streak) - 0.5)); }
vec2 step_of(vec2 streak) { return streak / max(steps_in(streak), 1.0e-6); }
ivec2 place_of(vec2 stride, int tap) { return HERE + ivec2(roundEven(stride * float(tap))); }
// A streak of this many steps each way covers this much of a tap.
float covers(float steps, int tap) { return saturated(steps - abs(float(tap)) + 0.5); }

// From 0 to 1: how far the other is a nearer thing that moves differently.
float crossed_by(vec3 own, vec3 other) {
  float differs = saturated(difference(other.xy, own.xy) - steps_in(own.xy) * 0.25 - 0.5);
  return other.z < own.z ? differs : 0.0;
}

void main() {
  vec3 own = texelFetch(GEOMETRY, HERE, 0).xyz;
  vec4 around = texelFetch(TILES, HERE / TILE_SIDE, 0);
  vec2 front_streak = around.xy;
  float meets_edge = around.z;
  float meets_excess = around.w;
  vec3 own_excess = fetch_excess(EXCESSES, HERE);
  Sum front = empty_sum;
  Sum rest = Sum(texelFetch(COLORS, HERE, 0), own_excess, 1.0);
  vec2 stride = step_of(own.xy);
  float steps = steps_in(own.xy);

  // Most pixels need only their neighbours' colours. One of the first two loops does nothing.
  bool is_even = meets_edge == 0.0 && meets_excess == 0.0;
  for (int tap = is_even ? taps_for(own.xy) : 0; tap > 0; --tap) {
    vec4 pair = fetch(COLORS, place_of(stride, tap)) + fetch(COLORS, place_of(stride, -tap));
    rest.color += pair * covers(steps, tap);
    rest.weight += 2.0 * covers(steps, tap);
  }
  for (int tap = is_even ? 0 : taps_for(own.xy); tap > 0; --tap) {
    for (int side = -1; side <= 1; side += 2) {
      ivec2 pixel = place_of(stride, side * tap);
      float crossed = meets_edge * crossed_by(own, fetch(GEOMETRY, pixel).xyz);
      add_pixel(pixel, covers(steps, tap) * (1.0 - crossed), rest);
    }
  }
  stride = step_of(front_streak);
  for (int tap = taps_for(front_streak); tap > 0; --tap) {
    for (int side = -1; side <= 1; side += 2) {
      ivec2 pixel = place_of(stride, side * tap);
      vec3 other = fetch(GEOMETRY, pixel).xyz;
      float its_steps = abs(dot(other.xy, stride)) / dot(stride, stride);
      float share = covers(its_steps, tap) / max(2.0 * its_steps, 1.0);
      add_pixel(pixel, crossed_by(own, other) * share, front);
    }
  }

  vec2 scales = vec2(1.0 / max(front.weight, 1.0), max(1.0 - front.weight, 0.0) / rest.weight);
  vec4 color = front.color * scales.x + rest.color * scales.y;
  vec3 excess = front.excess * scales.x + rest.excess * scales.y;
  develop(max(excess - own_excess * scales.y, 0.0), color, excess);
  put_light(color, excess);
}
#endif

// Depth of field. A texel's excess has its blur circle's radius beside it; once blurred, its share.

const int max_blur_radius = MAX_REACH / 2;
const int tile_texels = TILE_SIDE / 2;
const float sharp_radius = 0.25;

float blur_radius(float depth) {
  return clamp(post.blur_at_infinity - post.blur_by_nearness / max(depth, 1.0e-12),
               float(-max_blur_radius), float(max_blur_radius));
}

float front_margin(float radius) { return abs(radius) * 0.25 + 0.05; }

#if SHRINK_FOR_FOCUS
#define COLORS INPUT(0)
#define EXCESSES INPUT(1)
#define GEOMETRY INPUT(2)

void main() {
  vec4 color = vec4(0.0);
  vec3 excess = vec3(0.0);
  float depth = SKY_DEPTH;
  for (int corner = 0; corner < 4; ++corner) {
    ivec2 pixel = 2 * HERE + ivec2(corner & 1, corner >> 1);
    color += fetch(COLORS, pixel);
    excess += fetch_excess(EXCESSES, pixel);
    depth = min(depth, fetch(GEOMETRY, pixel).z);
  }
  first_output = color * 0.25;
  second_output = vec4(excess * 0.25, blur_radius(depth));
}
#endif

#if SUMMARISE_CIRCLES
// The least and the greatest radius in a tile, and whether it has any excess, and an edge.
void main() {
  first_output = vec4(max_blur_radius, -max_blur_radius, 0.0, 0.0);
  for (int index = 0; index < tile_texels * tile_texels; ++index) {
    ivec2 place = HERE * tile_texels + ivec2(index % tile_texels, index / tile_texels);
    vec4 texel = fetch(INPUT(0), place);
    float jump = max(abs(fetch(INPUT(0), place + ivec2(1, 0)).w - texel.w),
                     abs(fetch(INPUT(0), place + ivec2(0, 1)).w - texel.w));
    first_output.x = min(first_output.x, texel.w);
    first_output.yzw = max(first_output.yzw, vec3(texel.w, brightest(texel.rgb), jump > 0.25));
  }
}
#endif

#if CIRCLES_AROUND
// How far off the texels in front of a tile's can be, or -1 if there are none; and any excess.
void main() {
  vec2 own = texelFetch(INPUT(0), HERE, 0).xy;
  float widest = max(-own.x, own.y);
  const int reach = max_blur_radius / tile_texels;
  const int side = 2 * reach + 1;
  first_output = vec4(-1.0, 0.0, 0.0, 0.0);
  for (int index = 0; index < side * side; ++index) {
    ivec2 offset = ivec2(index % side, index / side) - reach;
    vec4 other = fetch(INPUT(0), HERE + offset);
    float its_reach = max(-other.x, min(other.y, own.y));
    float gap = length(vec2(max(abs(offset) * tile_texels - (tile_texels - 1), 0)));
    if (gap >= max(widest, its_reach) + 0.5) continue;
    bool is_in_front = other.x < own.y - front_margin(own.y) || other.w > 0.0;
    if (is_in_front) first_output.x = max(first_output.x, max(its_reach, 0.0));
    first_output.y = max(first_output.y, other.z);
  }
}
#endif

#if GATHER_CIRCLES
#define COLORS INPUT(0)
#define EXCESSES INPUT(1)
#define TILES INPUT(2)

struct Sum {
  vec4 color;
  vec3 excess;
  float weight;
};

void add(vec4 color, vec3 excess, float weight, inout Sum sum) {
  sum = Sum(sum.color + color * weight, sum.excess + excess * weight, sum.weight + weight);
}

// The most texels that a circle's row reaches to each side.
int half_width(float rim, int y) { return int(ceil(sqrt(max(rim * rim - float(y * y), 0.0)))) - 1; }

void main() {
  float own = texelFetch(EXCESSES, HERE, 0).w;
  vec2 around = texelFetch(TILES, HERE / tile_texels, 0).xy;
  float rim = abs(own) + 0.5;
  Sum front = Sum(vec4(0.0), vec3(0.0), 0.0);
  Sum rest = front;

  // Most texels need only their neighbours' colours. One of these loops does nothing.
  bool is_even = around.x < 0.0 && around.y == 0.0;
  int rows = is_even ? half_width(rim, 0) : -1;
  for (int y = -rows; y <= rows; ++y) {
    for (int width = half_width(rim, y), x = -width; x <= width; ++x) {
      add(fetch(COLORS, HERE + ivec2(x, y)), vec3(0.0), saturated(rim - length(vec2(x, y))), rest);
    }
  }
  float widest_rim = max(rim, around.x + 0.5);
  rows = is_even ? -1 : half_width(widest_rim, 0);
  for (int y = -rows; y <= rows; ++y) {
    for (int width = half_width(widest_rim, y), x = -width; x <= width; ++x) {
      vec4 color = fetch(COLORS, HERE + ivec2(x, y));
      vec4 other = fetch(EXCESSES, HERE + ivec2(x, y));
      float in_front = saturated((own - other.w) / front_margin(own) - 1.0);
      float radius = abs(around.x < 0.0 ? own : min(other.w, own));
      float area = max((radius * radius + 1.0 / 12.0) * 3.14159265, 1.0);
      float weight = saturated(radius + 0.5 - length(vec2(x, y))) / area;
      add(color, other.rgb, weight * in_front, front);
      add(color, other.rgb, weight * (1.0 - in_front), rest);
    }
  }

  const float sharp = sharp_radius * sharp_radius;
  float covered = min(front.weight, 1.0);
  float behind = (1.0 - covered) * saturated((own * own - sharp) / (1.0 - sharp));
  vec2 scales = vec2(1.0 / max(front.weight, 1.0), behind / rest.weight);
  first_output = front.color * scales.x + rest.color * scales.y;
  second_output = vec4(front.excess * scales.x + rest.excess * scales.y, covered + behind);
}
#endif

#if APPLY_FOCUS
#define COLORS INPUT(0)
#define EXCESSES INPUT(1)
#define GEOMETRY INPUT(2)
#define RADII INPUT(3)
#define BLURRED_COLORS INPUT(4)
#define BLURRED_EXCESSES INPUT(5)

void main() {
  float radius = blur_radius(texelFetch(GEOMETRY, HERE, 0).z);
  Enlarger around = enlarger_following(RADII, 3, radius, (abs(radius) + 1.0) * 0.0625);
  vec4 arrived = enlarged(BLURRED_EXCESSES, around);
  float sharp = max(1.0 - arrived.w, 0.0);
  vec4 color = texelFetch(COLORS, HERE, 0) * sharp + enlarged(BLURRED_COLORS, around);
  vec3 excess = fetch_excess(EXCESSES, HERE) * sharp + arrived.rgb;
  develop(arrived.rgb, color, excess);
  put_light(color, excess);
}
#endif

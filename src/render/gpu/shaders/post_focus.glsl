// Depth of field. A texel's excess has its blur circle's radius beside it; once blurred, its share.

const int max_blur_radius = MAX_REACH / 2;
const int tile_texels = TILE_SIDE / 2;
const float sharp_radius = 0.25;

float blur_radius(float depth) {
  return clamp(post.blur_at_infinity - post.blur_by_nearness / max(depth, 1.0e-12),
               float(-max_blur_radius), float(max_blur_radius));
}

// A texel begins to count as in front once its radius is this much less.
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
    ivec2 pixel = pixel_under(corner);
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
  const float least_edge = 0.25;
  float least = float(max_blur_radius);
  float greatest = -least;
  float excess = 0.0;
  bool has_edge = false;
  for (int index = 0; index < tile_texels * tile_texels; ++index) {
    ivec2 place = HERE * tile_texels + ivec2(index % tile_texels, index / tile_texels);
    vec4 texel = fetch(INPUT(0), place);
    float jump = max(abs(fetch(INPUT(0), place + ivec2(1, 0)).w - texel.w),
                     abs(fetch(INPUT(0), place + ivec2(0, 1)).w - texel.w));
    least = min(least, texel.w);
    greatest = max(greatest, texel.w);
    excess = max(excess, brightest(texel.rgb));
    has_edge = has_edge || jump > least_edge;
  }
  first_output = vec4(least, greatest, excess, has_edge);
}
#endif

#if CIRCLES_AROUND
struct Circles {
  float least;
  float greatest;
  float excess;
  bool has_edge;
};

Circles circles_in(ivec2 tile) {
  vec4 summary = fetch(INPUT(0), tile);
  return Circles(summary.x, summary.y, summary.z, summary.w > 0.0);
}

// How far off the texels in front of a tile's can be, or -1 if there are none; and any excess.
void main() {
  Circles own = circles_in(HERE);
  float widest = max(-own.least, own.greatest);
  const int reach = max_blur_radius / tile_texels;
  const int side = 2 * reach + 1;
  float front_reach = -1.0;
  float excess = 0.0;
  for (int index = 0; index < side * side; ++index) {
    ivec2 offset = ivec2(index % side, index / side) - reach;
    Circles other = circles_in(HERE + offset);
    float its_reach = max(-other.least, min(other.greatest, own.greatest));
    float gap = length(vec2(max(abs(offset) * tile_texels - (tile_texels - 1), 0)));
    if (gap >= max(widest, its_reach) + 0.5) continue;
    bool is_in_front = other.least < own.greatest - front_margin(own.greatest) || other.has_edge;
    if (is_in_front) front_reach = max(front_reach, max(its_reach, 0.0));
    excess = max(excess, other.excess);
  }
  first_output = vec4(front_reach, excess, 0.0, 0.0);
}
#endif

#if GATHER_CIRCLES
#define COLORS INPUT(0)
#define EXCESSES INPUT(1)
#define TILES INPUT(2)

// The most texels that a circle's row reaches to each side.
int half_width(float rim, int y) { return int(ceil(sqrt(max(rim * rim - float(y * y), 0.0)))) - 1; }

void main() {
  float own = texelFetch(EXCESSES, HERE, 0).w;
  vec2 around = texelFetch(TILES, HERE / tile_texels, 0).xy;
  float front_reach = around.x;
  bool meets_excess = around.y != 0.0;
  float rim = abs(own) + 0.5;
  Sum front = empty_sum;
  Sum rest = empty_sum;

  // Most texels need only their neighbours' colours. One of these loops does nothing.
  bool is_even = front_reach < 0.0 && !meets_excess;
  int rows = is_even ? half_width(rim, 0) : -1;
  for (int y = -rows; y <= rows; ++y) {
    for (int width = half_width(rim, y), x = -width; x <= width; ++x) {
      add(fetch(COLORS, HERE + ivec2(x, y)), vec3(0.0), saturated(rim - length(vec2(x, y))), rest);
    }
  }
  float widest_rim = max(rim, front_reach + 0.5);
  rows = is_even ? -1 : half_width(widest_rim, 0);
  for (int y = -rows; y <= rows; ++y) {
    for (int width = half_width(widest_rim, y), x = -width; x <= width; ++x) {
      vec4 color = fetch(COLORS, HERE + ivec2(x, y));
      vec4 other = fetch(EXCESSES, HERE + ivec2(x, y));
      float in_front = saturated((own - other.w) / front_margin(own) - 1.0);
      float radius = abs(front_reach < 0.0 ? own : min(other.w, own));
      // With its soft rim, a circle has this area. One within a texel has that texel's.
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

// Culls triangles a vector at a time, sets up the medium ones, and rasterises the small ones, one
// to a lane.
#if defined(DAEDAL_SMALL_TRIANGLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_SMALL_TRIANGLES_INL
#undef DAEDAL_SMALL_TRIANGLES_INL
#else
#define DAEDAL_SMALL_TRIANGLES_INL
#endif

#include <cstring>

#include "render/cpu/raster/triangle_setup.hpp"
#include "render/cpu/raster/vertices-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

struct FragmentList {
  // A vector is stored whole, so there is room for one more.
  std::array<std::int32_t, fragment::max_count + lanes> places;
  std::array<std::int32_t, fragment::max_count + lanes> depths;  // Bits of floats.
  // Left as bytes, which cost nothing to construct.
  alignas(32) std::array<std::byte, max_meshlet_primitives * sizeof(MediumTriangle)> triangles;
  std::array<std::uint8_t, max_meshlet_primitives> triangle_places;
  int count = 0;
  int triangle_count = 0;
  float nearest_triangle = 0;
};

// One corner of each lane's triangle.
struct WideCorner {
  Int x;
  Int y;
  Float depth;
  Int flags;
};

HWY_INLINE WideCorner load_corner(const ScreenVertex* vertices, const Corners* triangles,
                                  int corner) {
  std::array<std::uint32_t, lanes> indices;
#pragma GCC unroll 16
  for (int lane = 0; lane < lanes; ++lane) indices[lane] = triangles[lane][corner];
  const Quad words = transpose(load_quads<sizeof(ScreenVertex)>(vertices, indices.data()));
  return {words[0], words[1], float_from_bits(words[2]), words[3]};
}

// An edge function for each lane, in whole pixel steps as in `EdgeFunction`.
struct WideEdge {
  Int value;
  Int per_x;
  Int per_y;
};

// `from` and `to` are measured from the first pixel's centre. `flip` is -1 in lanes whose triangle
// runs counter-clockwise, and else 0.
HWY_INLINE WideEdge wide_edge(const WideCorner& from, const WideCorner& to, Int flip) {
  const Int per_x = hn::Xor(from.y - to.y, flip) - flip;
  const Int per_y = hn::Xor(to.x - from.x, flip) - flip;
  // Negative unless it is a top or left edge: per_x decides, and per_y if that is 0.
  const Int leaning = hn::ShiftLeft<16>(per_x) + per_y;
  const Int value = hn::ShiftRight<31>(leaning) - per_x * from.x - per_y * from.y;
  return {hn::ShiftRight<subpixel_bits>(value), per_x, per_y};
}

// Along one axis, the pixels of the picture whose samples lie between a triangle's corners.
struct WideSpan {
  Int first;
  Int more;    // Pixels after the first; negative if there is none at all.
  Int length;  // The triangle's own, in subpixels.
};

// `sample` is the first pixel's.
HWY_INLINE WideSpan span_of(Int a, Int b, Int c, int sample, Int last_pixel) {
  const Int low = hn::Min(hn::Min(a, b), c);
  const Int high = hn::Max(hn::Max(a, b), c);
  const Int first =
      hn::Max(hn::ShiftRight<subpixel_bits>(low + (subpixels - 1 - sample)), splat(0));
  const Int last = hn::Min(hn::ShiftRight<subpixel_bits>(high - sample), last_pixel);
  return {first, last - first, high - low};
}

// Of the triangles that are not culled; 0 if both sides show.
HWY_INLINE int sign_of_shown_area(const Draw& draw) {
  if (draw.surface->has(feature::double_sided)) return 0;
  return draw.mirrored != draw.surface->has(feature::backs_only) ? 1 : -1;
}

class SmallTriangles {
 public:
  // Pixels are sampled at `sample`, from their centre. It takes triangles under `max_side` pixels.
  SmallTriangles(Size size, glm::ivec2 sample, const Draw& draw, int max_side,
                 FragmentList& fragments)
      : centre_(sample + subpixels / 2),
        last_x_(splat(size.width - 1)),
        last_y_(splat(size.height - 1)),
        shown_sign_(sign_of_shown_area(draw)),
        medium_side_(max_side * subpixels),
        fragments_(fragments) {}

  // Takes `count` triangles, at most a vector's worth, of which the first has `place` in its
  // meshlet. Returns a bit for each that may show and is left to `TriangleSetup`.
  HWY_INLINE BlockMask add(const ScreenVertex* vertices, const Corners* triangles, int place,
                           int count) {
    const WideCorner a = load_corner(vertices, triangles, 0);
    const WideCorner b = load_corner(vertices, triangles, 1);
    const WideCorner c = load_corner(vertices, triangles, 2);
    const auto [left, more_x, width] = span_of(a.x, b.x, c.x, centre_.x, last_x_);
    const auto [top, more_y, height] = span_of(a.y, b.y, c.y, centre_.y, last_y_);

    const IntMask exists = count_from(0) < splat(count);
    const IntMask unclipped = hn::Or(hn::Or(a.flags, b.flags), c.flags) == splat(0);
    const IntMask hidden = hn::TestBit(hn::And(hn::And(a.flags, b.flags), c.flags),
                                       splat(ScreenVertex::before_near_plane));
    const IntMask has_pixels =
        hn::And(hn::And(exists, unclipped), hn::Or(more_x, more_y) > splat(-1));
    const Int side = hn::Max(width, height);

    // Floats hold a small triangle's area exactly. Rounding can turn a large one's to 0, no more.
    const Float area =
        to_float(b.x - a.x) * to_float(c.y - a.y) - to_float(c.x - a.x) * to_float(b.y - a.y);
    const IntMask culled = for_ints(area * static_cast<float>(shown_sign_) < splat(0.0F));
    const IntMask candidates = hn::AndNot(culled, has_pixels);
    const IntMask small = side < splat(fragment::max_triangle_side * subpixels);
    const IntMask flat = for_ints(area == splat(0.0F));
    const IntMask drawn = hn::AndNot(flat, hn::And(candidates, side < splat(medium_side_)));
    if (mask_bits(drawn) != 0) {
      rasterise({a, b, c}, area, {left, top, more_x, more_y}, drawn, small, place);
    }
    const IntMask done = hn::Or(drawn, hn::And(small, flat));
    return mask_bits(
        hn::Or(hn::AndNot(done, candidates), hn::AndNot(hn::Or(unclipped, hidden), exists)));
  }

 private:
  struct WideBox {
    Int left;
    Int top;
    Int more_x;  // Pixels after the first.
    Int more_y;
  };

  static HWY_INLINE int greatest(IntMask among, Int values) {
    return greatest_lane(hn::IfThenElseZero(among, values));
  }

  // Measures a corner from the centre of its box's first pixel.
  HWY_INLINE void move_to_box(WideCorner& corner, const WideBox& box, IntMask drawn) const {
    corner.x =
        hn::IfThenElseZero(drawn, corner.x - (hn::ShiftLeft<subpixel_bits>(box.left) + centre_.x));
    corner.y =
        hn::IfThenElseZero(drawn, corner.y - (hn::ShiftLeft<subpixel_bits>(box.top) + centre_.y));
  }

  HWY_INLINE void rasterise(std::array<WideCorner, 3> corners, Float area, const WideBox& box,
                            IntMask drawn, IntMask small, int place) {
    auto& [a, b, c] = corners;
    move_to_box(a, box, drawn);
    move_to_box(b, box, drawn);
    move_to_box(c, box, drawn);
    const Int flip = hn::ShiftRight<31>(bits_of(area));
    std::array edges{wide_edge(a, b, flip), wide_edge(b, c, flip), wide_edge(c, a, flip)};

    const Float per_area = 1.0F / hn::Abs(area);
    const Float to_b = (b.depth - a.depth) * per_area;
    const Float to_c = (c.depth - a.depth) * per_area;
    const Float depth_per_x = to_b * to_float(edges[2].per_x) + to_c * to_float(edges[0].per_x);
    const Float depth_per_y = to_b * to_float(edges[2].per_y) + to_c * to_float(edges[0].per_y);
    const Float first_depth = a.depth - depth_per_x * to_float(a.x) - depth_per_y * to_float(a.y);
    const std::array depth{first_depth, depth_per_x * float{subpixels},
                           depth_per_y * float{subpixels}};

    const IntMask medium = hn::AndNot(small, drawn);
    if (mask_bits(medium) != 0) {
      keep_medium(edges, depth, box, mask_bits(medium), place);
      const Int nearest = bits_of(greater(greater(a.depth, b.depth), c.depth));
      fragments_.nearest_triangle =
          std::max(fragments_.nearest_triangle, std::bit_cast<float>(greatest(medium, nearest)));
    }
    const IntMask scanned = hn::And(small, drawn);
    if (mask_bits(scanned) == 0) return;
    // This puts the other lanes outside for good.
    edges[0] = {hn::IfThenElse(scanned, edges[0].value, splat(-1)),
                hn::IfThenElseZero(scanned, edges[0].per_x),
                hn::IfThenElseZero(scanned, edges[0].per_y)};
    scan(edges, depth, box, scanned, place);
  }

  HWY_INLINE void keep_medium(const std::array<WideEdge, 3>& edges,
                              const std::array<Float, 3>& depth, const WideBox& box,
                              BlockMask picked, int place) {
    constexpr std::size_t size = sizeof(MediumTriangle);
    const auto& [e0, e1, e2] = edges;
    std::array<std::byte, lanes * size> all;
    store_quads({box.left, box.top, box.left + box.more_x, box.top + box.more_y},
                &all[offsetof(MediumTriangle, bounds)], size);
    store_quads({e0.value, e1.value, e2.value, bits_of(depth[0])},
                &all[offsetof(MediumTriangle, first)], size);
    store_quads({e0.per_x, e1.per_x, e2.per_x, bits_of(depth[1])},
                &all[offsetof(MediumTriangle, per_x)], size);
    store_quads({e0.per_y, e1.per_y, e2.per_y, bits_of(depth[2])},
                &all[offsetof(MediumTriangle, per_y)], size);
    for (; picked != 0; picked &= picked - 1) {
      const int lane = std::countr_zero(picked);
      const int next = fragments_.triangle_count++;
      std::memcpy(&fragments_.triangles[next * size], &all[lane * size], size);
      fragments_.triangle_places[next] = static_cast<std::uint8_t>(place + lane);
    }
  }

  // Visits the largest box's pixels in all lanes at once. `depth` is at the first pixel, per x
  // and per y. Its steps are summed apart, so that it is rounded once and not at each.
  HWY_INLINE void scan(std::array<WideEdge, 3>& edges, const std::array<Float, 3>& depth,
                       const WideBox& box, IntMask drawn, int place) {
    const int more_x = greatest(drawn, box.more_x);
    const int more_y = greatest(drawn, box.more_y);
    const Int triangle = hn::ShiftLeft<2 * fragment::coordinate_bits>(count_from(place));
    int count = fragments_.count;
    Float rise_to_row = splat(0.0F);
    for (int y = 0; y <= more_y; ++y) {
      const Int row = triangle + hn::ShiftLeft<fragment::coordinate_bits>(
                                     (box.top + y) & fragment::coordinate_mask);
      std::array values{edges[0].value, edges[1].value, edges[2].value};
      Float rise = rise_to_row;
      Int column = box.left;
      for (int x = 0; x <= more_x; ++x) {
        const LanePicker inside(hn::Or(hn::Or(values[0], values[1]), values[2]) > splat(-1));
        inside.append(row + (column & fragment::coordinate_mask), fragments_.places[count]);
        inside.append(bits_of(depth[0] + rise), fragments_.depths[count]);
        count += inside.count();
#pragma GCC unroll 3
        for (int k = 0; k < 3; ++k) values[k] += edges[k].per_x;
        rise += depth[1];
        column = column + 1;
      }
#pragma GCC unroll 3
      for (WideEdge& edge : edges) edge.value += edge.per_y;
      rise_to_row += depth[2];
    }
    fragments_.count = count;
  }

  glm::ivec2 centre_;
  Int last_x_;
  Int last_y_;
  int shown_sign_;
  int medium_side_;
  FragmentList& fragments_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

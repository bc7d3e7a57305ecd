// The varyings at a block's pixels, from small triangles' vertices. Each pixel blends its three
// in the mesh's space, and runs the vertex stage once on the result.
#if defined(DAEDAL_VERTEX_INTERPOLATION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_VERTEX_INTERPOLATION_INL
#undef DAEDAL_VERTEX_INTERPOLATION_INL
#else
#define DAEDAL_VERTEX_INTERPOLATION_INL
#endif

#include <cstring>

#include "render/cpu/raster/vertices-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// What the entries of a block's arrays stand for.
struct BlockEntries {
  const std::int32_t* ids;
  const std::int32_t* pixels;  // Their numbers in the block.
  glm::ivec2 corner;
};

// For each pixel, the three vertices of its triangle in a draw's meshlet set, as offsets in
// eight bytes, by which an address can be scaled for free. Pixels that are not covered get vertex
// 0.
using PixelVertices = std::array<BlockArray<std::int32_t>, 3>;

HWY_INLINE void find_vertices(const RasterFrame& frame, const std::int32_t* ids, Coverage coverage,
                              PixelVertices& vertices) {
  BlockArray<std::int32_t> first_vertices;
  BlockArray<std::int32_t> corners;  // A byte each.
  for (BlockMask left = coverage.mask; left != 0; left &= left - 1) {
    const int pixel = std::countr_zero(left);
    const Batch& batch = frame.batch_of(ids[pixel]);
    const Corners& triangle = batch.corners[primitive_id::place_of(ids[pixel])];
    first_vertices[pixel] = static_cast<std::int32_t>(batch.first_vertex);
    std::memcpy(&corners[pixel], &triangle, sizeof(triangle));
  }
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const IntMask covered = for_ints(lanes_of(coverage.mask, i));
    const Int first = hn::IfThenElseZero(covered, load(first_vertices[i]));
    const Int bytes = hn::IfThenElseZero(covered, load(corners[i]));
    store(hn::ShiftLeft<1>(first + (bytes & 0xFF)), vertices[0][i]);
    store(hn::ShiftLeft<1>(first + (hn::ShiftRight<8>(bytes) & 0xFF)), vertices[1][i]);
    store(hn::ShiftLeft<1>(first + hn::ShiftRight<16>(bytes)), vertices[2][i]);
  }
}

using CornerValues = std::array<Vec4, 3>;

HWY_INLINE CornerValues load_corners(const glm::vec4* attribute, const PixelVertices& vertices,
                                     int i) {
  return {load_vec4<8>(attribute, &vertices[0][i]), load_vec4<8>(attribute, &vertices[1][i]),
          load_vec4<8>(attribute, &vertices[2][i])};
}

// How much of each lane's pixel belongs to its triangle's second and third corner.
struct CornerWeights {
  // From the first corner's value.
  [[nodiscard]] HWY_INLINE Float change(Float a, Float b, Float c) const {
    return (b - a) * second + (c - a) * third;
  }
  [[nodiscard]] HWY_INLINE Vec4 change(const CornerValues& at) const {
    return {(at[1].xyz - at[0].xyz) * second + (at[2].xyz - at[0].xyz) * third,
            change(at[0].w, at[1].w, at[2].w)};
  }
  [[nodiscard]] HWY_INLINE Vec4 blend(const CornerValues& at) const {
    const Vec4 from_first = change(at);
    return {at[0].xyz + from_first.xyz, at[0].w + from_first.w};
  }

  Float second;
  Float third;
};

struct WeightSlopes {
  CornerWeights per_x;
  CornerWeights per_y;
};

// In a mesh's space, the plane through the eye and each lane's column or row of pixels.
struct SightPlane {
  // `axis` is 0 for a column and 1 for a row, and `pixel` its number in the block.
  HWY_INLINE SightPlane(const glm::mat4& to_block, int axis, Float pixel)
      : normal{to_block[0][axis] - pixel * to_block[0][3],
               to_block[1][axis] - pixel * to_block[1][3],
               to_block[2][axis] - pixel * to_block[2][3]},
        offset(to_block[3][axis] - pixel * to_block[3][3]) {}

  // The pixels by which a point lies beyond it, times the point's clip-space w.
  [[nodiscard]] HWY_INLINE Float miss(const Vec3& point) const {
    return dot(normal, point) + offset;
  }

  Vec3 normal;
  Float offset;
};

// Perspective-correct weights: how far to go along two edges from the first corner, to reach both
// of a pixel's planes.
class Barycentrics {
 public:
  HWY_INLINE Barycentrics(const CornerValues& corners, const SightPlane& column,
                          const SightPlane& row) {
    const Vec3 first = corners[0].xyz;
    const Vec3 to_second = corners[1].xyz - first;
    const Vec3 to_third = corners[2].xyz - first;
    const Float second_x = dot(column.normal, to_second);
    const Float second_y = dot(row.normal, to_second);
    const Float third_x = dot(column.normal, to_third);
    const Float third_y = dot(row.normal, to_third);
    area_ = second_x * third_y - second_y * third_x;
    const Float scale = 1.0F / area_;
    along_x_ = {third_y * scale, hn::Neg(second_y) * scale};
    along_y_ = {hn::Neg(third_x) * scale, second_x * scale};
    const Float x = hn::Neg(column.miss(first));
    const Float y = hn::Neg(row.miss(first));
    // Snapping can put a covered pixel just outside a thin triangle, far beyond its corners'
    // values.
    at_pixel_ = {saturate(along_x_.second * x + along_y_.second * y),
                 saturate(along_x_.third * x + along_y_.third * y)};
  }

  [[nodiscard]] HWY_INLINE CornerWeights at_pixel() const { return at_pixel_; }
  // The change to the next pixel, which lies as far from a plane as this one's clip-space w.
  [[nodiscard]] HWY_INLINE WeightSlopes slopes(Float w) const {
    return {{along_x_.second * w, along_x_.third * w}, {along_y_.second * w, along_y_.third * w}};
  }
  [[nodiscard]] HWY_INLINE Mask clockwise() const { return area_ > splat(0.0F); }

 private:
  CornerWeights at_pixel_;
  CornerWeights along_x_;  // For a unit of distance from the column's plane.
  CornerWeights along_y_;
  Float area_;
};

// From a mesh's space to offsets from a block's first pixel: x and y times w, and w.
HWY_INLINE glm::mat4 mesh_to_block(const glm::mat4& mesh_to_clip, Size size, glm::ivec2 corner) {
  const glm::vec2 half = glm::vec2(size.width, size.height) * 0.5F;
  const glm::vec2 first_pixel = glm::vec2(corner) + 0.5F - half;
  glm::mat4 matrix = mesh_to_clip;
#pragma GCC unroll 4
  for (int column = 0; column < 4; ++column) {
    glm::vec4& clip = matrix[column];
    clip = {clip.x * half.x - first_pixel.x * clip.w, -clip.y * half.y - first_pixel.y * clip.w, 0,
            clip.w};
  }
  return matrix;
}

// Each attribute has a pass of its own over the block. One long pass would wait on its own chain of
// results, where short ones overlap from row to row.
class VertexInterpolator {
 public:
  HWY_INLINE VertexInterpolator(const RasterDraw& source, Coverage coverage, SurfacePoints& points)
      : source_(source),
        draw_(*source.draw),
        needs_(source.needs),
        coverage_(coverage),
        points_(points) {}

  HWY_INLINE void run(const RasterFrame& frame, const BlockEntries& entries) {
    const VertexArrays& set = source_.vertices;
    find_vertices(frame, entries.ids, coverage_, vertices_);
    weigh_corners(mesh_to_block(source_.mesh_to_clip, frame.size, entries.corner), entries.pixels);
    if (needs_.normal || needs_.uv[0]) blend_normals();
    if (needs_.tangents) blend_tangents();
    if (needs_.color_channels != 0) blend_colors();
    if (needs_.uv[1]) blend_second_uvs();
    if (needs_.position_slopes)
      find_slopes(set.positions_and_u, glm::mat3(draw_.model), false, points_.position_slopes);
    if (needs_.normal_slopes)
      find_slopes(set.normals_and_v, glm::mat3(draw_.normal_matrix), true, points_.normal_slopes);
  }

 private:
  // What is known of one vector of pixels.
  struct Row {
    CornerWeights here;
    WeightSlopes slopes;
    Float side;  // -1 where the back shows, and else 1.
    Float normal_scale;
    Mask covered;
  };

  // It writes the position and u on the way.
  HWY_INLINE void weigh_corners(const glm::mat4& to_block, const std::int32_t* pixels) {
    const bool two_sided = draw_.surface->has(feature::double_sided | feature::backs_only);
    const Float clockwise_side = splat(two_sided && !draw_.mirrored ? -1.0F : 1.0F);
    const Float other_side = splat(two_sided && draw_.mirrored ? -1.0F : 1.0F);
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
      const Int number = load(pixels[i]);
      const CornerValues corners = load_corners(source_.vertices.positions_and_u, vertices_, i);
      const Barycentrics weights(corners, {to_block, 0, to_float(number & (block_side - 1))},
                                 {to_block, 1, to_float(hn::ShiftRight<3>(number))});
      Row& row = row_at(i);
      row.covered = lanes_of(coverage_.mask, i);
      row.here = weights.at_pixel();
      row.side = hn::IfThenElse(weights.clockwise(), clockwise_side, other_side);
      if (!needs_.position && !needs_slopes()) continue;
      const Vec3 position = row.here.blend(corners).xyz;
      if (needs_.position) store_vector(to_world(draw_, position), varying::position, i);
      if (needs_slopes()) row.slopes = weights.slopes(row_times(to_block, 3, position));
      if (needs_.uv[0]) store_coordinate(0, 0, {corners[0].w, corners[1].w, corners[2].w}, i);
    }
  }

  // And v. Only beside a tangent does a normal's length matter.
  HWY_INLINE void blend_normals() {
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
      const CornerValues corners = load_corners(source_.vertices.normals_and_v, vertices_, i);
      if (needs_.uv[0]) store_coordinate(0, 1, {corners[0].w, corners[1].w, corners[2].w}, i);
      if (!needs_.normal) continue;
      Row& row = row_at(i);
      const Vec3 normal = turn(draw_.normal_matrix, row.here.blend(corners).xyz);
      row.normal_scale = needs_.tangents ? row.side * inverse_root(dot(normal, normal)) : row.side;
      store_vector(normal * row.normal_scale, varying::normal, i);
    }
  }

  HWY_INLINE void blend_tangents() {
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
      const Row& row = row_at(i);
      const Vec4 blended = row.here.blend(load_corners(source_.vertices.tangents, vertices_, i));
      const Vec3 tangent = normalize(turn(draw_.model, blended.xyz));
      const Vec3 normal = load3(&points_.values[varying::normal], i);
      store_vector(tangent * row.side, varying::tangent, i);
      store_vector(bitangent_of(draw_, normal, {tangent, blended.w}), varying::bitangent, i);
    }
  }

  HWY_INLINE void blend_colors() {
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
      const Row& row = row_at(i);
      const Vec4 color = row.here.blend(load_corners(source_.vertices.colors, vertices_, i));
      store_vector(color.xyz, varying::color, i);
      store_where(row.covered, color.w, points_.values[varying::color + 3][i]);
    }
  }

  HWY_INLINE void blend_second_uvs() {
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
      const auto [a, b, c] = load_corners(source_.vertices.second_uvs, vertices_, i);
      store_coordinate(1, 0, {a.xyz.x, b.xyz.x, c.xyz.x}, i);
      store_coordinate(1, 1, {a.xyz.y, b.xyz.y, c.xyz.y}, i);
    }
  }

  HWY_INLINE void find_slopes(const glm::vec4* attribute, const glm::mat3& to_world,
                              bool of_normals, VectorSlopes& out) {
    for (int i = coverage_.begin; i < coverage_.end; i += lanes) {
      const Row& row = row_at(i);
      const CornerValues corners = load_corners(attribute, vertices_, i);
      const Float scale = of_normals ? row.normal_scale : splat(1.0F);
      store3_where(row.covered, turn(to_world, row.slopes.per_x.change(corners).xyz) * scale,
                   out.per_x.data(), i);
      store3_where(row.covered, turn(to_world, row.slopes.per_y.change(corners).xyz) * scale,
                   out.per_y.data(), i);
    }
  }

  // Writes u or v of a set of texture coordinates, with its slopes.
  HWY_INLINE void store_coordinate(int set, int axis, const std::array<Float, 3>& corners, int i) {
    const Row& row = row_at(i);
    const auto [a, b, c] = corners;
    store_where(row.covered, a + row.here.change(a, b, c),
                points_.values[varying::uv_sets[set] + axis][i]);
    store_where(row.covered, row.slopes.per_x.change(a, b, c), points_.slopes[set].per_x[axis][i]);
    store_where(row.covered, row.slopes.per_y.change(a, b, c), points_.slopes[set].per_y[axis][i]);
  }

  HWY_INLINE void store_vector(const Vec3& vector, int first_varying, int i) {
    store3_where(row_at(i).covered, vector, &points_.values[first_varying], i);
  }

  [[nodiscard]] HWY_INLINE bool needs_slopes() const {
    return needs_.uv[0] || needs_.uv[1] || needs_.position_slopes || needs_.normal_slopes;
  }
  HWY_INLINE Row& row_at(unsigned i) { return rows_[i / lanes]; }

  const RasterDraw& source_;
  const Draw& draw_;
  const VaryingNeeds needs_;
  const Coverage coverage_;
  SurfacePoints& points_;
  PixelVertices vertices_;
  std::array<Row, block_pixels / lanes> rows_;
};

// Writes the covered entries, all of which show small triangles of one draw.
HWY_NOINLINE inline void interpolate_vertices(const RasterFrame& frame, const RasterDraw& source,
                                              const BlockEntries& entries, Coverage coverage,
                                              SurfacePoints& points) {
  if (source.needs.any()) VertexInterpolator(source, coverage, points).run(frame, entries);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

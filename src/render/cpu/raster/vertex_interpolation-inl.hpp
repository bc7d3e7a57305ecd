// The varyings at a block's pixels, from small triangles' vertices. Each pixel blends its three
// in the mesh's space, and runs the vertex stage once on the result.
#if defined(DAEDAL_VERTEX_INTERPOLATION_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_VERTEX_INTERPOLATION_INL
#undef DAEDAL_VERTEX_INTERPOLATION_INL
#else
#define DAEDAL_VERTEX_INTERPOLATION_INL
#endif

#include <cstring>

#include "core/prefetch.hpp"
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

HWY_INLINE void find_vertices(const RasterFrame& frame, const VertexArrays& set,
                              const std::int32_t* ids, Coverage coverage, PixelVertices& vertices) {
  BlockArray<std::int32_t> first_vertices;
  BlockArray<std::int32_t> corners;  // A byte each.
  for (BlockMask left = coverage.mask; left != 0; left &= left - 1) {
    const int pixel = std::countr_zero(left);
    const Batch& batch = frame.batch_of(ids[pixel]);
    const Corners& triangle = batch.corners[primitive_id::place_of(ids[pixel])];
    first_vertices[pixel] = static_cast<std::int32_t>(batch.first_vertex);
    std::memcpy(&corners[pixel], &triangle, sizeof(triangle));
    prefetch(set.positions_and_u + batch.first_vertex + triangle[0]);
    prefetch(set.normals_and_v + batch.first_vertex + triangle[0]);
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
  [[nodiscard]] HWY_INLINE Vec4 change(const CornerValues& at) const {
    return {(at[1].xyz - at[0].xyz) * second + (at[2].xyz - at[0].xyz) * third,
            (at[1].w - at[0].w) * second + (at[2].w - at[0].w) * third};
  }
  [[nodiscard]] HWY_INLINE Vec4 blend(const CornerValues& at) const {
    const Vec4 from_first = change(at);
    return {at[0].xyz + from_first.xyz, at[0].w + from_first.w};
  }

  Float second;
  Float third;
};

// Perspective-correct weights, from the corners' offsets to the pixel: in x and y times w, and w.
class Barycentrics {
 public:
  HWY_INLINE Barycentrics(const Vec3& first, const Vec3& second, const Vec3& third)
      : second_(cross(third, first)),
        third_(cross(first, second)),
        sum_(cross(second, third) + second_ + third_),
        scale_(1.0F / sum_.z) {}

  // Snapping can put a covered pixel just outside a thin triangle, far beyond its corners' values.
  [[nodiscard]] HWY_INLINE CornerWeights at_pixel() const {
    return {saturate(second_.z * scale_), saturate(third_.z * scale_)};
  }
  [[nodiscard]] HWY_INLINE CornerWeights per_x() const {
    return slope(second_.x, third_.x, sum_.x);
  }
  [[nodiscard]] HWY_INLINE CornerWeights per_y() const {
    return slope(second_.y, third_.y, sum_.y);
  }
  [[nodiscard]] HWY_INLINE Mask clockwise() const { return sum_.z > splat(0.0F); }

 private:
  [[nodiscard]] HWY_INLINE CornerWeights slope(Float second, Float third, Float sum) const {
    const CornerWeights here = at_pixel();
    return {(second - here.second * sum) * scale_, (third - here.third * sum) * scale_};
  }

  // Planes of weight over w: per x, per y, and at the pixel.
  Vec3 second_;
  Vec3 third_;
  Vec3 sum_;
  Float scale_;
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

// `pixel` is its column and row in the block.
HWY_INLINE Vec3 offset_from_pixel(const glm::mat4& to_block, const Vec3& position,
                                  const std::array<Float, 2>& pixel) {
  const Float w = row_times(to_block, 3, position);
  return {row_times(to_block, 0, position) - pixel[0] * w,
          row_times(to_block, 1, position) - pixel[1] * w, w};
}

// Stores the needed varyings of one vector, with normals and tangents turned by `side`.
HWY_INLINE void store_varyings(const WideVaryings& varyings, const VaryingNeeds& needs, Float side,
                               Mask covered, int i, SurfacePoints& points) {
  BlockArray<float>* out = points.values.data();
#pragma GCC unroll 2
  for (std::size_t set = 0; set < needs.uv.size(); ++set) {
    const int u = varying::uv_sets[set];
    if (needs.uv[set]) store_where(covered, varyings[u], out[u][i]);
    if (needs.uv[set]) store_where(covered, varyings[u + 1], out[u + 1][i]);
  }
  if (needs.position)
    store3_where(covered, get3(varyings, varying::position), out + varying::position, i);
  if (needs.color_channels != 0) {
    store3_where(covered, get3(varyings, varying::color), out + varying::color, i);
    store_where(covered, varyings[varying::color + 3], out[varying::color + 3][i]);
  }
  if (needs.normal)
    store3_where(covered, get3(varyings, varying::normal) * side, out + varying::normal, i);
  if (needs.tangents) {
    store3_where(covered, get3(varyings, varying::tangent) * side, out + varying::tangent, i);
    store3_where(covered, get3(varyings, varying::bitangent) * side, out + varying::bitangent, i);
  }
}

HWY_INLINE void store_pair(Mask covered, Float u, Float v, std::array<BlockArray<float>, 2>& out,
                           int i) {
  store_where(covered, u, out[0][i]);
  store_where(covered, v, out[1][i]);
}

// `matrix` brings the corners' values to the world.
template <typename Matrix>
HWY_INLINE void store_slopes(const Matrix& matrix, const CornerValues& corners,
                             const Barycentrics& weights, Float factor, Mask covered, int i,
                             VectorSlopes& out) {
  store3_where(covered, turn(matrix, weights.per_x().change(corners).xyz) * factor,
               out.per_x.data(), i);
  store3_where(covered, turn(matrix, weights.per_y().change(corners).xyz) * factor,
               out.per_y.data(), i);
}

// Writes the covered entries, all of which show small triangles of one draw.
template <bool WithVectorSlopes>
void interpolate_vertices(const RasterFrame& frame, const RasterDraw& source,
                          const BlockEntries& entries, Coverage coverage, SurfacePoints& points) {
  const VaryingNeeds needs = source.needs;
  if (!needs.any()) return;
  const Draw& draw = *source.draw;
  const VertexArrays set = source.vertices;
  const bool two_sided = draw.surface->has(feature::double_sided | feature::backs_only);
  const float clockwise_side = two_sided && !draw.mirrored ? -1.0F : 1.0F;
  const float other_side = two_sided && draw.mirrored ? -1.0F : 1.0F;
  const glm::mat4 to_block = mesh_to_block(source.mesh_to_clip, frame.size, entries.corner);
  PixelVertices vertices;
  find_vertices(frame, set, entries.ids, coverage, vertices);

  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Int number = load(entries.pixels[i]);
    const std::array pixel{to_float(number & (block_side - 1)),
                           to_float(hn::ShiftRight<3>(number))};
    const CornerValues positions = load_corners(set.positions_and_u, vertices, i);
    const Barycentrics weights(offset_from_pixel(to_block, positions[0].xyz, pixel),
                               offset_from_pixel(to_block, positions[1].xyz, pixel),
                               offset_from_pixel(to_block, positions[2].xyz, pixel));
    const CornerWeights here = weights.at_pixel();
    const CornerValues normals = load_corners(set.normals_and_v, vertices, i);
    const Vec4 unused{grey(splat(0.0F)), splat(0.0F)};
    MeshVertex vertex{here.blend(positions), here.blend(normals), unused, unused, unused};
    const Mask covered = lanes_of(coverage.mask, i);
    const CornerWeights per_x = weights.per_x();
    const CornerWeights per_y = weights.per_y();
    if (needs.uv[0]) {
      store_pair(covered, per_x.change(positions).w, per_x.change(normals).w,
                 points.slopes[0].per_x, i);
      store_pair(covered, per_y.change(positions).w, per_y.change(normals).w,
                 points.slopes[0].per_y, i);
    }
    if (needs.uv[1]) {
      const CornerValues uvs = load_corners(set.second_uvs, vertices, i);
      store_pair(covered, per_x.change(uvs).xyz.x, per_x.change(uvs).xyz.y, points.slopes[1].per_x,
                 i);
      store_pair(covered, per_y.change(uvs).xyz.x, per_y.change(uvs).xyz.y, points.slopes[1].per_y,
                 i);
      vertex.second_uv = here.blend(uvs);
    }

    if (needs.tangents) vertex.tangent = here.blend(load_corners(set.tangents, vertices, i));
    if (needs.color_channels != 0) vertex.color = here.blend(load_corners(set.colors, vertices, i));

    const WideVaryings varyings = shade_vertex(draw, needs, vertex);
    const Float side =
        hn::IfThenElse(weights.clockwise(), splat(clockwise_side), splat(other_side));
    store_varyings(varyings, needs, side, covered, i, points);
    if (WithVectorSlopes && needs.position_slopes) {
      store_slopes(draw.model, positions, weights, splat(1.0F), covered, i, points.position_slopes);
    }
    if (WithVectorSlopes && needs.normal_slopes) {
      const Vec3 normal = turn(draw.normal_matrix, vertex.normal_and_v.xyz);
      store_slopes(draw.normal_matrix, normals, weights, inverse_root(dot(normal, normal)) * side,
                   covered, i, points.normal_slopes);
    }
  }
}

// Few draws need the slopes of vectors, and the others would lose registers to them.
HWY_INLINE void interpolate_vertices(const RasterFrame& frame, const RasterDraw& source,
                                     const BlockEntries& entries, Coverage coverage,
                                     SurfacePoints& points) {
  if (source.needs.position_slopes || source.needs.normal_slopes) {
    return interpolate_vertices<true>(frame, source, entries, coverage, points);
  }
  interpolate_vertices<false>(frame, source, entries, coverage, points);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

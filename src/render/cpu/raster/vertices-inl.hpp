// The vertex stage: from a mesh's space to the world's and the clip space, a vector at a time.
#if defined(DAEDAL_VERTICES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_VERTICES_INL
#undef DAEDAL_VERTICES_INL
#else
#define DAEDAL_VERTICES_INL
#endif

#include "render/cpu/lanes-inl.hpp"
#include "render/cpu/raster/raster_frame.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Three floats and a fourth, for each lane.
struct Vec4 {
  Vec3 xyz;
  Float w;
};

// Each index counts `Scale` bytes.
template <std::size_t Scale>
HWY_INLINE Vec4 load_vec4(const glm::vec4* items, const std::int32_t* indices) {
  const Quad words = transpose(load_quads<Scale>(items, indices));
  return {{float_from_bits(words[0]), float_from_bits(words[1]), float_from_bits(words[2])},
          float_from_bits(words[3])};
}

// The same for items in a row.
HWY_INLINE Vec4 load_vec4(const glm::vec4* first) {
  return load_vec4<sizeof(glm::vec4)>(first, pixel_places<std::int32_t>.numbers.data());
}

// Writes each lane's four words to `stride` bytes after the last lane's.
HWY_INLINE void store_quads(const Quad& words, void* first, std::ptrdiff_t stride) {
  const Quad rows = transpose(words);
#pragma GCC unroll 4
  for (int k = 0; k < 4; ++k) {
    store_pieces<16>(rows[k], static_cast<std::byte*>(first) + k * stride, 4 * stride);
  }
}

// For the first three columns of any matrix.
template <typename Matrix>
HWY_INLINE Vec3 turn(const Matrix& matrix, const Vec3& vector) {
  return splat(matrix[0]) * vector.x + splat(matrix[1]) * vector.y + splat(matrix[2]) * vector.z;
}

HWY_INLINE Vec3 to_world(const Draw& draw, const Vec3& position) {
  return turn(draw.model, position) + splat(draw.model[3]);
}

HWY_INLINE Vec4 to_clip(const glm::mat4& view_projection, const Vec3& world) {
  return {{row_times(view_projection, 0, world), row_times(view_projection, 1, world),
           row_times(view_projection, 2, world)},
          row_times(view_projection, 3, world)};
}

// From the other two in the world. The tangent's fourth number is the mesh's handedness.
HWY_INLINE Vec3 bitangent_of(const Draw& draw, const Vec3& normal, const Vec4& tangent) {
  return cross(normal, tangent.xyz) * (tangent.w * (draw.mirrored ? -1.0F : 1.0F));
}

using WideVaryings = std::array<Float, varying::count>;
static_assert(varying::count % 4 == 0, "They are stored as whole quads");

HWY_INLINE void put3(const Vec3& vector, int first, WideVaryings& varyings) {
  varyings[first] = vector.x;
  varyings[first + 1] = vector.y;
  varyings[first + 2] = vector.z;
}

HWY_INLINE Vec3 get3(const WideVaryings& varyings, int first) {
  return {varyings[first], varyings[first + 1], varyings[first + 2]};
}

// A vertex as its mesh has it, for each lane.
struct MeshVertex {
  Vec4 position_and_u;
  Vec4 normal_and_v;
  Vec4 tangent;
  Vec4 color;
  Vec4 second_uv;
};

// The position, the texture coordinates and whatever else is needed; the rest is 0.
HWY_INLINE WideVaryings shade_vertex(const Draw& draw, const VaryingNeeds& needs,
                                     const MeshVertex& vertex) {
  WideVaryings out;
#pragma GCC unroll 20
  for (int k = 0; k < varying::count; ++k) out[k] = splat(0.0F);
  put3(to_world(draw, vertex.position_and_u.xyz), varying::position, out);
  out[varying::uv] = vertex.position_and_u.w;
  out[varying::uv + 1] = vertex.normal_and_v.w;
  if (needs.uv[1]) {
    out[varying::second_uv] = vertex.second_uv.xyz.x;
    out[varying::second_uv + 1] = vertex.second_uv.xyz.y;
  }
  if (needs.color_channels != 0) {
    put3(vertex.color.xyz, varying::color, out);
    out[varying::color + 3] = vertex.color.w;
  }
  if (!needs.normal) return out;
  const Vec3 normal = normalize(turn(draw.normal_matrix, vertex.normal_and_v.xyz));
  put3(normal, varying::normal, out);
  if (!needs.tangents) return out;
  const Vec3 tangent = normalize(turn(draw.model, vertex.tangent.xyz));
  put3(tangent, varying::tangent, out);
  put3(bitangent_of(draw, normal, {tangent, vertex.tangent.w}), varying::bitangent, out);
  return out;
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

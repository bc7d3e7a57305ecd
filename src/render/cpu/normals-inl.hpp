// The normals that shading uses: the mesh's, or bent by a map.
#if defined(DAEDAL_NORMALS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_NORMALS_INL
#undef DAEDAL_NORMALS_INL
#else
#define DAEDAL_NORMALS_INL
#endif

#include "render/cpu/texture_reader-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Turns a pixel's number into where its normal, tangent and bitangent are.
HWY_INLINE int frame_index_mask(const SurfacePoints& points) { return points.flat ? 0 : ~0; }

inline void smooth_normals(const SurfacePoints& points, Coverage coverage, VectorBlock& normals) {
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Vec3 normal = load3(&points.values[varying::normal], i & frame_index_mask(points));
    store3(normalize(normal), normals.data(), i);
  }
}

// `map` is a sampled normal map, in which `one` stands for 1.
inline void mapped_normals(const SurfacePoints& points, const TexelBlock& map, float one,
                           float slope_scale, Coverage coverage, VectorBlock& normals) {
  const float middle = one / 2;  // Normalising will remove the factor that is left.
  const int index_mask = frame_index_mask(points);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const int at = i & index_mask;
    const Vec3 bent =
        load3(&points.values[varying::tangent], at) * ((load(map[0][i]) - middle) * slope_scale) +
        load3(&points.values[varying::bitangent], at) * ((load(map[1][i]) - middle) * slope_scale) +
        load3(&points.values[varying::normal], at) * (load(map[2][i]) - middle);
    store3(normalize(bent), normals.data(), i);
  }
}

// With the normal map in `slot`, if the surface has one there.
HWY_INLINE void find_normals(const BlockShading& block, MaterialSlot slot, float slope_scale,
                             TextureReader& textures, VectorBlock& normals) {
  if (!block.surface.has(slot)) return smooth_normals(block.points, block.coverage, normals);
  TexelBlock map;
  const float scale = textures.read(block, slot, Channels::rgb, map);
  mapped_normals(block.points, map, 1 / scale, slope_scale, block.coverage, normals);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Turns the primitives that a block shows into colours, shading each surface in it once.
#if defined(DAEDAL_BLOCK_PAINTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_BLOCK_PAINTER_INL
#undef DAEDAL_BLOCK_PAINTER_INL
#else
#define DAEDAL_BLOCK_PAINTER_INL
#endif

#include "render/cpu/raster/raster_frame.hpp"
#include "render/cpu/sky-inl.hpp"
#include "render/cpu/surface_shader-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

using IdBlock = BlockArray<std::int32_t>;

HWY_INLINE BlockMask pixels_showing(const IdBlock& ids, std::int32_t id) {
  BlockMask pixels = 0;
#pragma GCC unroll 16
  for (int i = 0; i < block_pixels; i += lanes) pixels |= mask_bits(load(ids[i]) == splat(id)) << i;
  return pixels;
}

// A draw's ids are one range.
HWY_INLINE BlockMask pixels_showing(const IdBlock& ids, const RasterDraw& draw) {
  BlockMask others = 0;
#pragma GCC unroll 16
  for (int i = 0; i < block_pixels; i += lanes) {
    const Int id = load(ids[i]);
    const IntMask before = id < splat(draw.first_id);
    const IntMask after = id > splat(draw.last_id);
    others |= mask_bits(hn::Or(before, after)) << i;
  }
  return ~others;
}

// Some pixels of a block, and what they show: one large triangle, or small ones of one draw.
struct Patch {
  [[nodiscard]] const Surface& surface() const { return *draw->draw->surface; }

  BlockMask pixels;
  const RasterDraw* draw;
  const VaryingPlanes* planes;  // Of a large triangle.
};

// For the blocks of one tile. Each `corner` is a block's top left pixel.
class BlockPainter {
 public:
  BlockPainter(const RasterFrame& frame, glm::ivec2 tile_corner);

  // Paints a block that shows one primitive, or none.
  void paint(std::int32_t id, glm::ivec2 corner, LightBlock& out);
  // Paints some pixels from their ids, and may spoil the others.
  void paint(const IdBlock& ids, BlockMask pixels, glm::ivec2 corner, LightBlock& out);
  // Paints patches that do not overlap, and may reorder them. Small triangles need `ids`.
  void paint(std::span<Patch> patches, const IdBlock* ids, glm::ivec2 corner, LightBlock& out);

  // Those of `pixels` where a cut-out triangle is not a hole.
  BlockMask solid_pixels(const VaryingPlanes& planes, glm::ivec2 corner, BlockMask pixels);

  // The varyings, unshaded, at every pixel that shows a primitive.
  const SurfacePoints& survey(const IdBlock& ids, glm::ivec2 corner);

 private:
  using Patches = std::array<Patch, block_pixels>;

  [[nodiscard]] std::span<Patch> find_patches(const IdBlock& ids, BlockMask pixels,
                                              Patches& room) const;
  [[nodiscard]] const VaryingPlanes& planes_of(std::int32_t id) const;
  [[nodiscard]] BlockShading shading_of(const RasterDraw& draw, glm::ivec2 corner,
                                        Coverage coverage);
  void paint_triangle(const VaryingPlanes& planes, glm::ivec2 corner, Coverage coverage,
                      LightBlock& out);
  void paint_packed(std::span<const Patch> patches, const IdBlock& ids, glm::ivec2 corner,
                    LightBlock& out);
  void interpolate(const Patch& patch, bool is_first, const IdBlock* ids, glm::ivec2 corner);

  SurfacePoints points_;
  LightBlock packed_colors_;
  VectorBlock excess_;
  SurfaceShader shader_;
  SkyShader sky_;
  NearbyLights lights_;
  const RasterFrame& frame_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

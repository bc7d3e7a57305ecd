// Turns the primitives that a block shows into colours, shading each surface in it once.
#if defined(DAEDAL_BLOCK_PAINTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_BLOCK_PAINTER_INL
#undef DAEDAL_BLOCK_PAINTER_INL
#else
#define DAEDAL_BLOCK_PAINTER_INL
#endif

#include <cstring>

#include "render/cpu/raster/plane_interpolation-inl.hpp"
#include "render/cpu/raster/vertex_interpolation-inl.hpp"
#include "render/cpu/sky-inl.hpp"
#include "render/cpu/surface_shader-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Some pixels of a block, and what they show: one large triangle, or small ones of one draw.
struct Patch {
  BlockMask pixels;
  const Surface* surface;
  const VaryingPlanes* planes;
  const RasterDraw* draw;  // Only without planes.
};

class BlockPainter {
 public:
  explicit BlockPainter(const RasterFrame& frame) : frame_(frame) {
    // Masked stores and uncovered lanes read these before anything is written.
    std::memset(&points_, 0, sizeof(points_));
  }

  // Paints a block that shows one primitive, or none.
  void paint(std::int32_t id, glm::ivec2 corner, ColorBlock& out) {
    if (id == primitive_id::none) {
      return sky_.shade(*frame_.view, corner, Coverage(whole_block), out);
    }
    const VaryingPlanes& planes = planes_of(id);
    paint_triangle(planes, corner, Coverage(whole_block), out);
  }

  // Paints a block from each pixel's id.
  void paint(const BlockArray<std::int32_t>& ids, glm::ivec2 corner, ColorBlock& out) {
    BlockMask empty = 0;
    BlockMask large = 0;
    for (int i = 0; i < block_pixels; i += lanes) {
      empty |= mask_bits(load(ids[i]) == splat(primitive_id::none)) << i;
      large |= mask_bits(hn::TestBit(load(ids[i]), splat(primitive_id::has_planes))) << i;
    }
    if (empty != 0) sky_.shade(*frame_.view, corner, Coverage(empty), out);

    std::array<Patch, block_pixels> patches;
    std::size_t count = 0;
    for (BlockMask left = ~(empty | large); left != 0; left &= ~patches[count++].pixels) {
      patches[count] = small_patch(ids, left);
    }
    for (BlockMask left = large; left != 0; left &= ~patches[count++].pixels) {
      patches[count] = large_patch(ids, ids[std::countr_zero(left)]);
    }
    paint({patches.data(), count}, &ids, corner, out);
  }

  // Paints patches that do not overlap, and uses them up. Small triangles need `ids`.
  void paint(std::span<Patch> patches, const BlockArray<std::int32_t>* ids, glm::ivec2 corner,
             ColorBlock& out) {
    for (std::size_t first = 0; first < patches.size(); ++first) {
      if (patches[first].pixels == 0) continue;
      const Surface& surface = *patches[first].surface;
      BlockMask pixels = 0;
      for (const Patch& patch : patches.subspan(first)) {
        if (patch.surface == &surface) pixels |= patch.pixels;
      }
      if (pixels == patches[first].pixels && patches[first].planes != nullptr) {
        paint_triangle(*patches[first].planes, corner, Coverage(pixels), out);
        continue;
      }
      const VaryingNeeds needs(surface, *frame_.view);
      points_.flat = points_.even = false;
      for (std::size_t next = first; next < patches.size(); ++next) {
        if (patches[next].surface != &surface) continue;
        interpolate(patches[next], next == first, needs, ids, corner);
        patches[next].pixels = 0;
      }
      shader_.shade(*frame_.view, surface, points_, Coverage(pixels), out);
    }
  }

  // Those of `pixels` where a cut-out triangle is not a hole.
  BlockMask solid_pixels(const VaryingPlanes& planes, glm::ivec2 corner, BlockMask pixels) {
    VaryingNeeds needs(*planes.surface, *frame_.view);
    needs.position = needs.normal = needs.tangents = false;
    points_.flat = false;
    points_.even = true;
    interpolate_planes<false>(planes, needs, corner, Coverage(pixels), points_);
    return shader_.solid_pixels(*planes.surface, points_, Coverage(pixels));
  }

 private:
  [[nodiscard]] const Batch& batch_of(std::int32_t id) const {
    return frame_.batches[primitive_id::batch_of(id)];
  }

  [[nodiscard]] const VaryingPlanes& planes_of(std::int32_t id) const {
    return *batch_of(id).planes[primitive_id::place_of(id)];
  }

  void paint_triangle(const VaryingPlanes& planes, glm::ivec2 corner, const Coverage& coverage,
                      ColorBlock& out) {
    points_.flat = planes.flat;
    points_.even = true;
    interpolate_planes<false>(planes, VaryingNeeds(*planes.surface, *frame_.view), corner, coverage,
                              points_);
    shader_.shade(*frame_.view, *planes.surface, points_, coverage, out);
  }

  [[nodiscard]] Patch large_patch(const BlockArray<std::int32_t>& ids, std::int32_t id) const {
    BlockMask pixels = 0;
    for (int i = 0; i < block_pixels; i += lanes)
      pixels |= mask_bits(load(ids[i]) == splat(id)) << i;
    const VaryingPlanes& planes = planes_of(id);
    return {pixels, planes.surface, &planes, nullptr};
  }

  // Those of `among` that belong to the same draw as the first. A draw's ids are one range.
  [[nodiscard]] Patch small_patch(const BlockArray<std::int32_t>& ids, BlockMask among) const {
    const RasterDraw& draw = *batch_of(ids[std::countr_zero(among)]).draw;
    BlockMask others = 0;
    for (int i = 0; i < block_pixels; i += lanes) {
      others |=
          mask_bits(hn::Or(load(ids[i]) < splat(draw.first_id), load(ids[i]) > splat(draw.last_id)))
          << i;
    }
    return {among & ~others, draw.draw->surface, nullptr, &draw};
  }

  // A surface's first patch may write over pixels that are not its own.
  void interpolate(const Patch& patch, bool is_first, const VaryingNeeds& needs,
                   const BlockArray<std::int32_t>* ids, glm::ivec2 corner) {
    const Coverage coverage(patch.pixels);
    if (patch.planes != nullptr && is_first) {
      interpolate_planes<false>(*patch.planes, needs, corner, coverage, points_);
    } else if (patch.planes != nullptr) {
      interpolate_planes<true>(*patch.planes, needs, corner, coverage, points_);
    } else if (ids != nullptr) {
      interpolate_vertices(frame_, *patch.draw, needs, *ids, corner, coverage, points_);
    }
  }

  SurfacePoints points_;
  SurfaceShader shader_;
  SkyShader sky_;
  const RasterFrame& frame_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

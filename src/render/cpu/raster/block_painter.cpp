// Sorts a block's pixels into patches, interpolates those, and hands them to the shaders.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/raster/block_painter.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include <cstring>

#include "render/cpu/raster/block_painter-inl.hpp"
#include "render/cpu/raster/plane_interpolation-inl.hpp"
#include "render/cpu/raster/vertex_interpolation-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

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
    others |= mask_bits(hn::Or(id<splat(draw.first_id), id> splat(draw.last_id))) << i;
  }
  return ~others;
}

}  // namespace

BlockPainter::BlockPainter(const RasterFrame& frame, glm::ivec2 tile_corner)
    : lights_(frame.view(), tile_corner), frame_(frame) {
  // Masked stores and uncovered lanes read these before anything is written.
  std::memset(&points_, 0, sizeof(points_));
}

void BlockPainter::paint(std::int32_t id, glm::ivec2 corner, ColorBlock& out) {
  if (id == primitive_id::none)
    return sky_.shade(frame_.view(), corner, Coverage(whole_block), out);
  paint_triangle(planes_of(id), corner, Coverage(whole_block), out);
}

void BlockPainter::paint(const IdBlock& ids, BlockMask pixels, glm::ivec2 corner, ColorBlock& out) {
  const BlockMask empty = pixels & pixels_showing(ids, primitive_id::none);
  if (empty != 0) sky_.shade(frame_.view(), corner, Coverage(empty), out);
  Patches room;
  paint(find_patches(ids, pixels & ~empty, room), &ids, corner, out);
}

void BlockPainter::paint(std::span<Patch> patches, const IdBlock* ids, glm::ivec2 corner,
                         ColorBlock& out) {
  for (std::size_t first = 0; first < patches.size(); ++first) {
    if (patches[first].pixels == 0) continue;
    const Surface* surface = &patches[first].surface();
    BlockMask pixels = 0;
    for (const Patch& patch : patches.subspan(first)) {
      if (&patch.surface() == surface) pixels |= patch.pixels;
    }
    if (pixels == patches[first].pixels && patches[first].planes != nullptr) {
      paint_triangle(*patches[first].planes, corner, Coverage(pixels), out);
      continue;
    }
    for (std::size_t next = first; next < patches.size(); ++next) {
      if (&patches[next].surface() != surface) continue;
      interpolate(patches[next], next == first, ids, corner);
      patches[next].pixels = 0;
    }
    shader_.shade(shading_of(*patches[first].draw, corner, Coverage(pixels)), out);
  }
}

BlockMask BlockPainter::solid_pixels(const VaryingPlanes& planes, glm::ivec2 corner,
                                     BlockMask pixels) {
  VaryingNeeds needs = planes.draw->needs;
  needs.position = needs.normal = needs.tangents = false;
  points_.flat = false;
  points_.even = true;
  interpolate_planes<false>(planes, needs, corner, Coverage(pixels), points_);
  return shader_.solid_pixels(shading_of(*planes.draw, corner, Coverage(pixels)));
}

const SurfacePoints& BlockPainter::survey(const IdBlock& ids, glm::ivec2 corner) {
  Patches room;
  for (const Patch& patch : find_patches(ids, ~pixels_showing(ids, primitive_id::none), room)) {
    interpolate(patch, false, &ids, corner);
  }
  return points_;
}

std::span<Patch> BlockPainter::find_patches(const IdBlock& ids, BlockMask pixels,
                                            Patches& room) const {
  BlockMask large = 0;
#pragma GCC unroll 16
  for (int i = 0; i < block_pixels; i += lanes) {
    large |= mask_bits(hn::TestBit(load(ids[i]), splat(primitive_id::has_planes))) << i;
  }
  std::size_t count = 0;
  for (BlockMask left = pixels & ~large; left != 0; left &= ~room[count++].pixels) {
    const RasterDraw* draw = frame_.batch_of(ids[std::countr_zero(left)]).draw;
    room[count] = {left & pixels_showing(ids, *draw), draw, nullptr};
  }
  for (BlockMask left = pixels & large; left != 0; left &= ~room[count++].pixels) {
    const std::int32_t id = ids[std::countr_zero(left)];
    const VaryingPlanes& planes = planes_of(id);
    room[count] = {left & pixels_showing(ids, id), planes.draw, &planes};
  }
  return {room.data(), count};
}

const VaryingPlanes& BlockPainter::planes_of(std::int32_t id) const {
  return *frame_.batch_of(id).planes[primitive_id::place_of(id)];
}

BlockShading BlockPainter::shading_of(const RasterDraw& draw, glm::ivec2 corner,
                                      const Coverage& coverage) const {
  return {frame_.shading, lights_.all(), *draw.draw->surface, points_, corner, coverage};
}

void BlockPainter::paint_triangle(const VaryingPlanes& planes, glm::ivec2 corner,
                                  const Coverage& coverage, ColorBlock& out) {
  points_.flat = planes.flat;
  points_.even = true;
  interpolate_planes<false>(planes, planes.draw->needs, corner, coverage, points_);
  shader_.shade(shading_of(*planes.draw, corner, coverage), out);
}

// A surface's first patch may write over pixels that are not its own.
void BlockPainter::interpolate(const Patch& patch, bool is_first, const IdBlock* ids,
                               glm::ivec2 corner) {
  const Coverage coverage(patch.pixels);
  points_.flat = points_.even = false;
  if (patch.planes != nullptr && is_first) {
    interpolate_planes<false>(*patch.planes, patch.draw->needs, corner, coverage, points_);
  } else if (patch.planes != nullptr) {
    interpolate_planes<true>(*patch.planes, patch.draw->needs, corner, coverage, points_);
  } else if (ids != nullptr) {
    interpolate_vertices(frame_, *patch.draw, *ids, corner, coverage, points_);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

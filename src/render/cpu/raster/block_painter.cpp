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

constexpr const IdBlock& pixel_numbers = pixel_places<std::int32_t>.numbers;

// As many of a block's first entries as there are `pixels`.
HWY_INLINE BlockMask first_entries(BlockMask pixels) {
  return whole_block >> (block_pixels - hwy::PopCount(pixels));
}

// Whether patches of one surface take fewer vectors when their pixels are moved together.
HWY_INLINE bool is_worth_packing(std::span<const Patch> patches) {
  // Glass needs to know where its pixels are.
  if (patches.front().surface().has(feature::transmission)) return false;
  int packed_length = 0;
  int length = 0;
  for (const Patch& patch : patches) {
    if (patch.planes != nullptr) return false;
    const Coverage coverage = coverage_of(patch.pixels);
    packed_length += coverage_of(first_entries(patch.pixels)).end;
    length += coverage.end - coverage.begin;
  }
  return packed_length < length && packed_length <= block_pixels;
}

}  // namespace

BlockPainter::BlockPainter(const RasterFrame& frame, glm::ivec2 tile_corner)
    : lights_(frame.view(), tile_corner), frame_(frame) {
  // Masked stores and uncovered lanes read these before anything is written.
  std::memset(&points_, 0, sizeof(points_));
}

void BlockPainter::paint(std::int32_t id, glm::ivec2 corner, LightBlock& out) {
  if (id == primitive_id::none)
    return sky_.shade(frame_.view(), corner, coverage_of(whole_block), out);
  paint_triangle(planes_of(id), corner, coverage_of(whole_block), out);
}

void BlockPainter::paint(const IdBlock& ids, BlockMask pixels, glm::ivec2 corner, LightBlock& out) {
  const BlockMask empty = pixels & pixels_showing(ids, primitive_id::none);
  if (empty != 0) sky_.shade(frame_.view(), corner, coverage_of(empty), out);
  Patches room;
  paint(find_patches(ids, pixels & ~empty, room), &ids, corner, out);
}

void BlockPainter::paint(std::span<Patch> patches, const IdBlock* ids, glm::ivec2 corner,
                         LightBlock& out) {
  while (!patches.empty()) {
    // Brings the first one's surface to the front.
    std::size_t count = 1;
    for (Patch& patch : patches.subspan(1)) {
      if (&patch.surface() == &patches[0].surface()) std::swap(patch, patches[count++]);
    }
    const std::span<const Patch> alike = patches.first(count);
    patches = patches.subspan(count);

    if (count == 1 && alike[0].planes != nullptr) {
      paint_triangle(*alike[0].planes, corner, coverage_of(alike[0].pixels), out);
    } else if (ids != nullptr && is_worth_packing(alike)) {
      paint_packed(alike, *ids, corner, out);
    } else {
      BlockMask pixels = 0;
      for (const Patch& patch : alike) {
        interpolate(patch, pixels == 0, ids, corner);
        pixels |= patch.pixels;
      }
      shader_.shade(shading_of(*alike[0].draw, corner, coverage_of(pixels)), out);
    }
  }
}

// Along outlines most lanes would idle. So each patch's pixels are shaded in rows of their own, one
// after another, and then put in their places.
void BlockPainter::paint_packed(std::span<const Patch> patches, const IdBlock& ids,
                                glm::ivec2 corner, LightBlock& out) {
  // A vector is stored whole, so there is room for one more.
  std::array<std::int32_t, block_pixels + lanes> packed_ids;
  std::array<std::int32_t, block_pixels + lanes> places;
  points_.flat = points_.even = false;
  BlockMask entries = 0;
  int first = 0;
  for (const Patch& patch : patches) {
    const Coverage rows = coverage_of(patch.pixels);
    int end = first;
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const LanePicker picker(for_ints(lanes_of(patch.pixels, i)));
      picker.append(load(ids[i]), packed_ids[end]);
      picker.append(load(pixel_numbers[i]), places[end]);
      end += picker.count();
    }
    const Coverage packed = coverage_of(first_entries(patch.pixels) << first);
    interpolate_vertices(frame_, *patch.draw, {packed_ids.data(), places.data(), corner}, packed,
                         points_);
    entries |= packed.mask;
    first = packed.end;
  }

  shader_.shade(shading_of(*patches[0].draw, corner, coverage_of(entries)), packed_colors_);
  const int channels = frame_.channels();
  for (; entries != 0; entries &= entries - 1) {
    const int entry = std::countr_zero(entries);
    const int pixel = places[entry];
#pragma GCC unroll 3
    for (int k = 0; k < 3; ++k) out[k][pixel] = packed_colors_[k][entry];
    for (int k = 3; k < channels; ++k) out[k][pixel] = packed_colors_[k][entry];
  }
}

BlockMask BlockPainter::solid_pixels(const VaryingPlanes& planes, glm::ivec2 corner,
                                     BlockMask pixels) {
  VaryingNeeds needs = planes.draw->needs;
  if (planes.draw->effect == nullptr) needs.position = needs.normal = needs.tangents = false;
  points_.flat = false;
  points_.even = true;
  interpolate_planes<false>(planes, needs, corner, coverage_of(pixels), points_);
  return shader_.solid_pixels(shading_of(*planes.draw, corner, coverage_of(pixels)));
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
                                      Coverage coverage) {
  BlockShading shading{frame_.shading, lights_.all(), *draw.draw->surface, draw.effect, points_,
                       corner,         coverage};
  if (frame_.post != nullptr) shading.excess = &excess_;
  return shading;
}

void BlockPainter::paint_triangle(const VaryingPlanes& planes, glm::ivec2 corner, Coverage coverage,
                                  LightBlock& out) {
  points_.flat = planes.flat;
  points_.even = true;
  interpolate_planes<false>(planes, planes.draw->needs, corner, coverage, points_);
  shader_.shade(shading_of(*planes.draw, corner, coverage), out);
}

// A surface's first patch may write over pixels that are not its own.
void BlockPainter::interpolate(const Patch& patch, bool is_first, const IdBlock* ids,
                               glm::ivec2 corner) {
  const Coverage coverage = coverage_of(patch.pixels);
  points_.flat = points_.even = false;
  if (patch.planes != nullptr && is_first) {
    interpolate_planes<false>(*patch.planes, patch.draw->needs, corner, coverage, points_);
  } else if (patch.planes != nullptr) {
    interpolate_planes<true>(*patch.planes, patch.draw->needs, corner, coverage, points_);
  } else if (ids != nullptr) {
    interpolate_vertices(frame_, *patch.draw, {ids->data(), pixel_numbers.data(), corner}, coverage,
                         points_);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

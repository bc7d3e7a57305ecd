// The rasteriser's two phases, as built for each instruction set.
#pragma once

#include <cstddef>
#include <span>

#include "render/cpu/raster/raster_frame.hpp"
#include "render/cpu/raster/task_memory.hpp"

namespace daedal::cpu {

// Transforms, culls and sets up the frame's batches from `first` to before `end`.
using GeometryKernel = void (*)(const RasterFrame& frame, std::size_t first, std::size_t end,
                                TaskMemory& memory);

// Draws the tile whose top left pixel is `corner`, from the batches of its row.
using TileKernel = void (*)(const RasterFrame& frame, glm::ivec2 corner,
                            std::span<const RowEntry> row);

GeometryKernel geometry_kernel(std::size_t simd_target);
// With a backdrop, it only paints again where glass or blended things show.
TileKernel color_tile_kernel(std::size_t simd_target);
// For shadow layers, occluders, the post effects' guide, and the ground truth.
TileKernel depth_tile_kernel(std::size_t simd_target);

}  // namespace daedal::cpu

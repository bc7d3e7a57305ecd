// From a view's draws to what the rasteriser's phases read.
#pragma once

#include "core/arena.hpp"
#include "render/cpu/raster/posed_meshes.hpp"
#include "render/cpu/raster/raster_frame.hpp"

namespace daedal::cpu {

// Lays out whatever the view uses, and numbers its batches, which hold nothing yet.
RasterFrame list_draws(const ViewSnapshot& view, MeshletBuilder& meshlets, PosedMeshes& poses,
                       SharedValueKernel shared_values, Arena& arena);

// Gives each of these batches its draw and its meshlet.
void begin_batches(const RasterFrame& frame, std::size_t first, std::size_t end);

}  // namespace daedal::cpu

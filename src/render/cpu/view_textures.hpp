// Keeps the CPU's layouts of a frame's textures up to date.
#pragma once

#include <bit>

#include "frame/snapshot.hpp"
#include "render/cpu/texels.hpp"

namespace daedal::cpu {

inline void prepare_textures(const Surface& surface) {
  for (std::uint32_t slots = surface.slots; slots != 0; slots &= slots - 1) {
    prepare_texels(*surface.textures[std::countr_zero(slots)].texture);
  }
}

inline void prepare_surroundings(const ViewSnapshot& view) {
  if (view.skybox != nullptr) prepare_texels(*view.skybox);
  if (view.lighting.environment_map != nullptr) prepare_texels(*view.lighting.environment_map);
}

// Gives a frame's finished picture to the textures that show it.
inline void show_in_textures(const FrameSnapshot& frame, ThreadPool& threads) {
  for (TextureResource* texture : frame.textures) {
    texture->assign(frame.views.back().target->image, threads);
    refresh_texels(*texture, threads);
  }
}

}  // namespace daedal::cpu

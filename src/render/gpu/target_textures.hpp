// The GPU's copies of textures that show targets.
#pragma once

#include "render/gpu/recording.hpp"

namespace daedal::gpu {

// The picture that the GPU last gave the texture; or its levels, uploaded, if they changed since.
const Sampled& target_texture_copy(Device& device, const TextureResource& texture);
// Gives the texture the picture that has just been drawn, without leaving the GPU.
void record_target_texture(Recording& recording, TargetResource& target, TextureResource& texture);
// See `Renderer::read`.
void read_target_texture(Device& device, TextureResource& texture);

}  // namespace daedal::gpu

// The form in which a device keeps a texture's texels.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <span>
#include <vector>

#include "resources/texture.hpp"

namespace daedal::gpu {

enum class TexelStorage { bytes, srgb_bytes, decoded_words };

// A GPU decodes sRGB for free. A software driver does it for eight texels a pixel, so it is given
// them decoded, unless twice the memory would be much.
TexelStorage choose_storage(const TextureResource& texture, bool is_software);

// From sRGB bytes to linear words.
std::vector<glm::u16vec4> decode_texels(std::span<const Pixel> texels);

}  // namespace daedal::gpu

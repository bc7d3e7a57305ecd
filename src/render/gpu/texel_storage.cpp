// Choosing a texture's storage, and decoding its texels.
#include "render/gpu/texel_storage.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/srgb.hpp"

namespace daedal::gpu {

TexelStorage choose_storage(const TextureResource& texture, bool is_software) {
  constexpr std::size_t most_decoded_texels = std::size_t{2048} * 2048;
  if (texture.color_space == ColorSpace::linear) return TexelStorage::bytes;
  const bool is_small = texture.levels.front().pixels().size() <= most_decoded_texels;
  return is_software && is_small ? TexelStorage::decoded_words : TexelStorage::srgb_bytes;
}

std::vector<glm::u16vec4> decode_texels(std::span<const Pixel> texels) {
  std::array<std::uint16_t, 256> words{};
  std::ranges::transform(srgb_byte_table(), words.begin(), [](float value) {
    return static_cast<std::uint16_t>(std::lround(value * 0xFFFF));
  });

  std::vector<glm::u16vec4> result(texels.size());
  std::ranges::transform(texels, result.begin(), [&](Pixel texel) {
    return glm::u16vec4(words[texel.r], words[texel.g], words[texel.b], texel.a * 0x101);
  });
  return result;
}

}  // namespace daedal::gpu

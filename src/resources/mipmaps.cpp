#include "resources/mipmaps.hpp"

#include <algorithm>
#include <array>

#include "core/srgb.hpp"

namespace daedal {
namespace {

// The texels of the larger level that one texel covers along one axis.
struct Footprint {
  int first = 0;
  int count = 0;
  std::array<float, 3> weights{};
};

Footprint footprint_of(int texel, int larger_side) {
  if (larger_side == 1) return {0, 1, {1.0F}};
  if (larger_side % 2 == 0) return {2 * texel, 2, {0.5F, 0.5F}};
  const int side = larger_side / 2;
  const auto share = [larger_side](int parts) { return float(parts) / float(larger_side); };
  return {2 * texel, 3, {share(side - texel), share(side), share(texel + 1)}};
}

template <typename Visit>
void for_each_texel(const Image& image, const Footprint& across, const Footprint& down,
                    Visit visit) {
  for (int y = 0; y < down.count; ++y) {
    for (int x = 0; x < across.count; ++x) {
      visit(image.at(across.first + x, down.first + y), across.weights[x] * down.weights[y]);
    }
  }
}

std::uint8_t nearest_byte(float value) {
  return static_cast<std::uint8_t>(std::min(value + 0.5F, 255.0F));
}

Pixel mean_data(const Image& image, const Footprint& across, const Footprint& down) {
  glm::vec4 sum(0.0F);
  for_each_texel(image, across, down, [&sum](Pixel texel, float weight) {
    sum += glm::vec4(texel.r, texel.g, texel.b, texel.a) * weight;
  });
  return {nearest_byte(sum.r), nearest_byte(sum.g), nearest_byte(sum.b), nearest_byte(sum.a)};
}

Pixel mean_color(const Image& image, const Footprint& across, const Footprint& down) {
  // Keeps the colour of areas that are wholly clear, which opaque materials do show.
  constexpr float least_alpha = 0.01F;
  const std::array<float, 256>& linear = srgb_byte_table();
  glm::vec4 sum(0.0F);
  for_each_texel(image, across, down, [&](Pixel texel, float weight) {
    const glm::vec4 color(linear[texel.r], linear[texel.g], linear[texel.b], 1.0F);
    sum += color * (weight * (float(texel.a) + least_alpha));
  });
  const glm::vec4 color = sum / sum.a;
  return {linear_to_srgb_byte(color.r), linear_to_srgb_byte(color.g), linear_to_srgb_byte(color.b),
          nearest_byte(sum.a - least_alpha)};
}

}  // namespace

Image half_size(const Image& image, ColorSpace color_space) {
  const Size larger = image.size();
  Image half({std::max(larger.width / 2, 1), std::max(larger.height / 2, 1)});
  for (int y = 0; y < half.size().height; ++y) {
    const Footprint down = footprint_of(y, larger.height);
    for (int x = 0; x < half.size().width; ++x) {
      const Footprint across = footprint_of(x, larger.width);
      half.at(x, y) = color_space == ColorSpace::srgb ? mean_color(image, across, down)
                                                      : mean_data(image, across, down);
    }
  }
  return half;
}

}  // namespace daedal

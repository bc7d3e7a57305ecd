#include "resources/mipmaps.hpp"

#include <algorithm>
#include <array>
#include <bit>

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

// Keeps the colour of areas that are wholly clear, which opaque materials do show.
constexpr float least_alpha = 0.01F;

struct SrgbTables {
  const std::array<float, 256>& linear = srgb_byte_table();
  SrgbEncoder encode;
};

// A mean of colours in linear light, each weighted by its alpha too.
class ColorMean {
 public:
  explicit ColorMean(const SrgbTables& srgb) : srgb_(srgb) {}

  void add(Pixel texel, float weight) {
    const glm::vec4 color(srgb_.linear[texel.r], srgb_.linear[texel.g], srgb_.linear[texel.b],
                          1.0F);
    sum_ += color * (weight * (float(texel.a) + least_alpha));
  }

  [[nodiscard]] Pixel result() const {
    const glm::vec4 color = sum_ / sum_.a;
    return {srgb_.encode(color.r), srgb_.encode(color.g), srgb_.encode(color.b),
            nearest_byte(sum_.a - least_alpha)};
  }

 private:
  const SrgbTables& srgb_;
  glm::vec4 sum_{0.0F};
};

Pixel mean_color(const Image& image, const Footprint& across, const Footprint& down,
                 const SrgbTables& srgb) {
  ColorMean mean(srgb);
  for_each_texel(image, across, down, [&](Pixel texel, float weight) { mean.add(texel, weight); });
  return mean.result();
}

// Pixels as words: an array of their bytes would go through memory, and stall when read whole.
using TexelSquare = std::array<std::uint32_t, 4>;

TexelSquare square_at(const Pixel* upper, const Pixel* lower) {
  const auto word = [](const Pixel& pixel) { return std::bit_cast<std::uint32_t>(pixel); };
  return {word(upper[0]), word(upper[1]), word(lower[0]), word(lower[1])};
}

Pixel mean_of_data_square(const TexelSquare& square) {
  // Every other byte of a word, so that two channels add up at once without meeting.
  constexpr std::uint32_t lanes = 0x00FF00FF;
  constexpr std::uint32_t rounding = 0x00020002;
  std::uint32_t even = rounding;
  std::uint32_t odd = rounding;
  for (const std::uint32_t texel : square) {
    even += texel & lanes;
    odd += (texel >> 8U) & lanes;
  }
  return std::bit_cast<Pixel>(((even >> 2U) & lanes) | (((odd >> 2U) & lanes) << 8U));
}

// The steps of `ColorMean` where every weight is the same, so that it rounds alike.
Pixel mean_of_opaque_square(const TexelSquare& square, const SrgbTables& srgb) {
  constexpr float weight = 0.25F * (255 + least_alpha);
  constexpr float all_weights = weight + weight + weight + weight;
  const auto mean_of = [&](std::uint8_t Pixel::*channel) {
    const auto term = [&](int corner) {
      return srgb.linear[std::bit_cast<Pixel>(square[corner]).*channel] * weight;
    };
    return srgb.encode((term(0) + term(1) + term(2) + term(3)) / all_weights);
  };
  return {mean_of(&Pixel::r), mean_of(&Pixel::g), mean_of(&Pixel::b)};
}

Pixel mean_of_color_square(const TexelSquare& square, const SrgbTables& srgb) {
  const auto [first, second, third, fourth] = square;
  if (first == second && first == third && first == fourth) return std::bit_cast<Pixel>(first);
  if (std::bit_cast<Pixel>(first & second & third & fourth).a == 255) {
    return mean_of_opaque_square(square, srgb);
  }
  ColorMean mean(srgb);
  for (const std::uint32_t texel : square) mean.add(std::bit_cast<Pixel>(texel), 0.25F);
  return mean.result();
}

// The usual case, in which both sides are even. It gives what the general one would.
template <typename Mean>
void halve_squares(const Image& image, Image& half, int top, int bottom, const Mean& mean) {
  const Size size = half.size();
  for (int y = top; y < bottom; ++y) {
    const Pixel* upper = &image.at(0, 2 * y);
    const Pixel* lower = &image.at(0, 2 * y + 1);
    Pixel* row = &half.at(0, y);
    for (int x = 0; x < size.width; ++x) {
      row[x] = mean(square_at(upper + 2 * x, lower + 2 * x));
    }
  }
}

void halve_footprints(const Image& image, Image& half, ColorSpace color_space, int top,
                      int bottom) {
  const SrgbTables srgb;
  for (int y = top; y < bottom; ++y) {
    const Footprint down = footprint_of(y, image.size().height);
    for (int x = 0; x < half.size().width; ++x) {
      const Footprint across = footprint_of(x, image.size().width);
      half.at(x, y) = color_space == ColorSpace::srgb ? mean_color(image, across, down, srgb)
                                                      : mean_data(image, across, down);
    }
  }
}

}  // namespace

int level_count(Size size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.width, size.height))));
}

Size level_size(Size size, int level) {
  return {std::max(size.width >> level, 1), std::max(size.height >> level, 1)};
}

Image half_size(const Image& image, ColorSpace color_space) {
  Image half(level_size(image.size(), 1));
  halve_rows(image, half, color_space, 0, half.size().height);
  return half;
}

void halve_rows(const Image& image, Image& half, ColorSpace color_space, int top, int bottom) {
  const Size larger = image.size();
  if (larger.width % 2 != 0 || larger.height % 2 != 0) {
    halve_footprints(image, half, color_space, top, bottom);
  } else if (color_space == ColorSpace::srgb) {
    halve_squares(image, half, top, bottom, [srgb = SrgbTables()](const TexelSquare& square) {
      return mean_of_color_square(square, srgb);
    });
  } else {
    halve_squares(image, half, top, bottom,
                  [](const TexelSquare& square) { return mean_of_data_square(square); });
  }
}

}  // namespace daedal

#include "resources/texture.hpp"

#include <algorithm>

#include "core/bands.hpp"
#include "core/fail.hpp"
#include "core/float_mode.hpp"
#include "resources/cube_map.hpp"
#include "resources/mipmaps.hpp"

namespace daedal {

TextureResource::TextureResource(Image image, const TextureDesc& desc)
    : color_space(desc.color_space), wrap_u(desc.wrap_u), wrap_v(desc.wrap_v), filter(desc.filter) {
  assign(std::move(image));
}

TextureResource TextureResource::skybox(const Image& image) {
  TextureResource sky(Image({1, 1}),
                      {.wrap_u = Wrap::clamp, .wrap_v = Wrap::clamp, .filter = Filter::bilinear});
  sky.is_skybox = true;
  sky.assign(image);
  return sky;
}

void TextureResource::assign(Image image) {
  if (image.pixels().empty()) fail(ErrorKind::invalid_argument, "a texture's image has no pixels");
  const StandardFloatMode float_mode;
  std::vector<Image> chain;
  chain.push_back(is_skybox ? to_cube_column(image) : std::move(image));
  while (filter == Filter::trilinear && chain.back().size() != Size{1, 1}) {
    chain.push_back(half_size(chain.back(), color_space));
  }
  levels = std::move(chain);
  levels_are_current = true;
  ++version;
}

void TextureResource::copy_from(const Image& picture) {
  if (is_skybox || picture.size() != levels.front().size()) return assign(picture);
  const StandardFloatMode float_mode;
  levels.front() = picture;
  for (std::size_t level = 1; level < levels.size(); ++level) {
    halve_rows(levels[level - 1], levels[level], color_space, 0, levels[level].size().height);
  }
  levels_are_current = true;
  ++version;
}

void TextureResource::assign(const Image& picture, ThreadPool& threads) {
  resize(picture.size());
  levels_are_current = true;
  run_in_bands(threads, picture.size(), [&](int top, int bottom) {
    std::copy_n(&picture.at(0, top), (bottom - top) * picture.size().width, &levels[0].at(0, top));
  });
  for (std::size_t level = 1; level < levels.size(); ++level) {
    run_in_bands(threads, levels[level].size(), [&](int top, int bottom) {
      halve_rows(levels[level - 1], levels[level], color_space, top, bottom);
    });
  }
}

void TextureResource::resize(Size size) {
  if (levels.front().size() != size) {
    std::vector<Image> chain;
    const int count = filter == Filter::trilinear ? level_count(size) : 1;
    chain.reserve(count);
    for (int level = 0; level < count; ++level) chain.emplace_back(level_size(size, level));
    levels = std::move(chain);
  }
  ++version;
}

}  // namespace daedal

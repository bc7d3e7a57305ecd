#include "resources/texture.hpp"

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
  ++version;
}

}  // namespace daedal

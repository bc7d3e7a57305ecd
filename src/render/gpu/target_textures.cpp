// Keeping a target's texture current, whichever processor drew the picture.
#include "render/gpu/target_textures.hpp"

#include "render/gpu/screen_passes.hpp"
#include "resources/mipmaps.hpp"

namespace daedal::gpu {
namespace {

struct TargetTextureCopy : DeviceCopy {
  MipCanvases drawn;
  FilledCanvases filled;
  const Sampled* latest = nullptr;  // In one of those.
};

CanvasDesc canvas_for(const TextureResource& texture, Size size) {
  return {.size = size,
          .format = texture.color_space == ColorSpace::srgb ? Format::color : Format::data,
          .levels = texture.filter == Filter::trilinear ? level_count(size) : 1,
          .filter = texture.filter,
          .wrap_u = texture.wrap_u,
          .wrap_v = texture.wrap_v};
}

}  // namespace

const Sampled& target_texture_copy(Device& device, const TextureResource& texture) {
  const auto upload = [&](TargetTextureCopy& copy) {
    Sampled& canvas = copy.filled.next(device, canvas_for(texture, texture.levels.front().size()));
    for (int level = 0; level < std::ssize(texture.levels); ++level) {
      const Image& image = texture.levels[level];
      device.fill(canvas, {.first = image.pixels().data(),
                           .stride = static_cast<std::size_t>(image.size().width),
                           .level = level});
    }
    copy.latest = &canvas;
  };
  return *current_copy<TargetTextureCopy>(texture.copies.gpu, texture.version, upload).latest;
}

void record_target_texture(Recording& recording, TargetResource& target, TextureResource& texture) {
  const CanvasDesc desc = canvas_for(texture, target.image.size());
  const Sampled& picture = canvases_of(target).picture.fit(recording.device, {.size = desc.size});
  const ScreenEffect shrink =
      desc.format == Format::color ? ScreenEffect::average_colors : ScreenEffect::average_data;
  const auto draw = [&](TargetTextureCopy& copy) {
    copy.latest = &record_mip_levels(recording, picture, copy.drawn, desc, desc.levels, shrink);
    copy.filled = {};
  };
  current_copy<TargetTextureCopy>(texture.copies.gpu, ++texture.version, draw);
  texture.levels_are_current = false;
}

// Every level is read, so that the texture shows exactly the same once it is uploaded again.
void read_target_texture(Device& device, TextureResource& texture) {
  auto& copy = static_cast<TargetTextureCopy&>(*texture.copies.gpu);
  texture.resize(copy.drawn.whole.desc().size);
  copy.version = texture.version;
  for (std::size_t level = 0; level < texture.levels.size(); ++level) {
    const Canvas& canvas = level == 0 ? copy.drawn.whole : copy.drawn.levels.at(level);
    canvas.read(device, texture.levels[level].pixels());
  }
  texture.levels_are_current = true;
}

}  // namespace daedal::gpu

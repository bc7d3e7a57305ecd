// Full-screen passes, and the chain of them that makes mip levels.
#include "render/gpu/screen_passes.hpp"

#include "resources/mipmaps.hpp"

namespace daedal::gpu {

void draw_sky(Recording& recording, const ViewSnapshot& view) {
  const bool is_fogged = view.fog.covers_sky();
  if (view.skybox == nullptr && !is_fogged) return;
  ScreenEffect effect = is_fogged ? ScreenEffect::fogged_sky : ScreenEffect::sky;
  if (view.skybox == nullptr) effect = ScreenEffect::fogged_background;
  CommandList& commands = recording.commands;
  commands.add(command::BindPipeline{&recording.pipelines.screen(effect, view.post != nullptr)});
  if (view.skybox != nullptr) {
    commands.add(
        command::BindTexture{SamplerSlot::source, &texture_copy(recording.device, *view.skybox)});
  }
  commands.add(command::draw_screen_triangle);
}

void record_screen_pass(Recording& recording, ScreenEffect effect, const Sampled& source,
                        const Sampled& destination, std::optional<Size> part) {
  recording.commands.add(command::BeginPass{{.colors = {&destination}}});
  if (part) recording.commands.add(command::SetArea{{.size = *part}, std::nullopt});
  recording.commands.add(command::BindPipeline{&recording.pipelines.screen(effect)});
  recording.commands.add(command::BindTexture{SamplerSlot::source, &source});
  recording.commands.add(command::draw_screen_triangle);
  recording.commands.add(command::EndPass{});
}

const Sampled& record_mip_levels(Recording& recording, const Sampled& picture,
                                 MipCanvases& canvases, const CanvasDesc& desc, int levels,
                                 ScreenEffect shrink, std::optional<Size> part) {
  const Sampled& whole = canvases.whole.fit(recording.device, desc);
  recording.commands.add(command::Copy{&picture, &whole, 0});
  // Data is read from the copy, since `picture` would be decoded as sRGB.
  const Sampled* latest = desc.format == Format::color ? &picture : &whole;
  for (int level = 1; level < levels; ++level) {
    const Sampled& half = canvases.levels.at(level).fit(
        recording.device, {.size = level_size(desc.size, level), .format = desc.format});
    if (part) part = level_size(*part, 1);
    record_screen_pass(recording, shrink, *latest, half, part);
    recording.commands.add(command::Copy{&half, &whole, level});
    latest = &half;
  }
  return whole;
}

}  // namespace daedal::gpu

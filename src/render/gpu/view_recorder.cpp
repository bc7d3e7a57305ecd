// The order of passes in a frame, and what each attaches and binds.
#include "render/gpu/view_recorder.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "render/gpu/screen_passes.hpp"
#include "render/gpu/uniforms.hpp"
#include "resources/mipmaps.hpp"

namespace daedal::gpu {
namespace {

ScreenEffect finishing_effect(int samples, bool transparent) {
  if (samples == 1) return ScreenEffect::straighten;
  return transparent ? ScreenEffect::resolve_and_straighten : ScreenEffect::resolve;
}

PassDesc clearing_pass(const Sampled& colors, const Sampled& depth, const ViewSnapshot& view) {
  return {.colors = {&colors},
          .depth = &depth,
          .clear_color = background_of(view),
          .clears_depth = true};
}

// The count changes as lights come into view, so the array only grows.
CanvasDesc shadow_maps_for(const FrameSnapshot& frame, const CanvasDesc& before) {
  const Size size{frame.shadow_map_side, frame.shadow_map_side};
  const int kept = before.size == size ? before.layers : 0;
  return {
      .size = size, .format = Format::depth, .layers = std::max(frame.shadow_layer_count, kept)};
}

}  // namespace

int backdrop_levels_read(const ViewSnapshot& view) {
  int levels = 0;
  for (const std::span<const Draw> draws : {view.refracting, view.blended}) {
    for (const Draw& draw : draws) {
      if (!draw.surface->has(feature::transmission)) continue;
      const MaterialDesc& material = *draw.surface->material;
      const float level = std::log2(static_cast<float>(view.size.width)) *
                          std::max(material.roughness, min_roughness) * refraction_blur(material);
      levels = std::max(levels, static_cast<int>(std::ceil(level)) + 1);
    }
  }
  return std::min({levels, level_count(view.size), MipCanvases::max_levels});
}

std::optional<glm::vec4> background_of(const ViewSnapshot& view) {
  if (view.skybox != nullptr) return std::nullopt;
  if (view.transparent) return glm::vec4(0.0F);
  return glm::vec4(glm::clamp(view.background, 0.0F, 1.0F), 1.0F);
}

void ViewRecorder::record(const FrameSnapshot& frame) {
  draws_.begin_frame(frame.instances);
  shadow_maps_ = nullptr;
  if (frame.shadow_layer_count > 0) {
    shadow_maps_ =
        &shadow_canvas_.fit(recording_.device, shadow_maps_for(frame, shadow_canvas_.desc()));
  }
  for (const ViewSnapshot& view : frame.views) {
    switch (view.kind) {
      // clang-format off
      case ViewKind::color: record_picture(view, false); break;
      case ViewKind::shadow: record_shadow(view); break;
      case ViewKind::ground_truth: record_ground_truth(view); break;
      case ViewKind::reflection: record_reflection(view); break;
        // clang-format on
    }
  }
}

void ViewRecorder::record_around_shadows(const FrameSnapshot& frame) {
  draws_.begin_frame(frame.instances);
  shadow_maps_ = &filled_shadow_canvases_.next(
      recording_.device, shadow_maps_for(frame, filled_shadow_canvases_.latest_desc()));
  for (const ViewSnapshot& view : frame.views) {
    if (view.kind == ViewKind::ground_truth) record_ground_truth(view);
  }
  const bool has_mirrors =
      std::ranges::count(frame.views, ViewKind::reflection, &ViewSnapshot::kind) > 0;
  if (has_mirrors) recording_.commands.pause();
  for (const ViewSnapshot& view : frame.views) {
    if (view.kind == ViewKind::reflection) record_reflection(view);
    if (view.kind == ViewKind::color) record_picture(view, !has_mirrors);
  }
}

void ViewRecorder::fill_shadow_maps(const ShadowMaps& maps, int layers) {
  for (int layer = 0; layer < layers; ++layer) {
    recording_.device.fill(*shadow_maps_,
                           {.first = maps.layer(layer), .stride = maps.row_stride, .layer = layer});
  }
}

PassDesc ViewRecorder::reflection_pass(const ViewSnapshot& view) {
  Device& device = recording_.device;
  MirrorCanvases& canvases = recording_.mirrors;
  const Mirror& mirror = *view.mirror;
  const int samples = samples_drawn(view.samples);
  Size& size = canvases.shared.size;
  size = {std::max(size.width, mirror.room.width), std::max(size.height, mirror.room.height)};

  Canvas& shared_depth = canvases.shared.depth_with(samples);
  Canvas& kept_depth = mirror.is_bent ? canvases.depths.at(mirror.number) : shared_depth;
  const Sampled& depth = kept_depth.fit(device, {.size = size,
                                                 .format = Format::depth,
                                                 .samples = samples,
                                                 .filter = Filter::nearest,
                                                 .is_read = mirror.is_bent});
  const Sampled& colors = canvases.colors.at(mirror.number).fit(device, {.size = size});
  canvases.drawn_colors.at(mirror.number) = &colors;
  canvases.drawn_depths.at(mirror.number) = &depth;
  const Sampled& draft =
      samples > 1 ? canvases.shared.draft.fit(device, {.size = size, .samples = samples}) : colors;
  return clearing_pass(draft, depth, view);
}

// Its colours stay multiplied by alpha.
void ViewRecorder::record_reflection(const ViewSnapshot& view) {
  const PassDesc pass = reflection_pass(view);
  recording_.commands.add(command::BeginPass{pass});
  record_lit_view(view, pass, recording_.mirrors.shared, false);
  recording_.commands.add(command::EndPass{});
  const Sampled& colors = *recording_.mirrors.drawn_colors.at(view.mirror->number);
  if (pass.colors[0] == &colors) return;
  record_screen_pass(recording_, ScreenEffect::resolve, *pass.colors[0], colors, view.size);
}

void ViewRecorder::record_shadow(const ViewSnapshot& view) {
  const PassDesc pass{.depth = shadow_maps_,
                      .depth_layer = static_cast<int>(view.shadow_layer),
                      .clears_depth = true};
  begin_pass(pass, view, {recording_.stream.add(ViewUniforms(view, 0))});
  draws_.record(view.opaque, {.output = Output::shadow});
  recording_.commands.add(command::EndPass{});
}

PassDesc ViewRecorder::ground_truth_pass(const GroundTruth& truth, TargetCanvases& canvases,
                                         Canvas& depth, Size size) {
  const auto attach = [&](bool wanted, Canvas& canvas, Format format) {
    return wanted ? &canvas.fit(recording_.device, {.size = size, .format = format}) : nullptr;
  };
  return {.colors = {attach(!truth.depth.empty(), canvases.true_depth, Format::number),
                     attach(!truth.ids.empty(), canvases.true_ids, Format::id),
                     attach(!truth.normals.empty(), canvases.true_normals, Format::vector)},
          .depth = attach(true, depth, Format::depth),
          .clear_color = glm::vec4(0.0F),
          .clears_depth = true};
}

void ViewRecorder::record_ground_truth(const ViewSnapshot& view) {
  TargetCanvases& canvases = canvases_of(*view.target);
  recording_.commands.add(command::BeginPass{
      ground_truth_pass(view.target->truth, canvases, canvases.depth, view.size)});
  record_ground_truth_in_pass(view);
  recording_.commands.add(command::EndPass{});
}

void ViewRecorder::record_ground_truth_in_pass(const ViewSnapshot& view) {
  bind_view(view, {recording_.stream.add(ViewUniforms(view, 0))});
  draws_.record(view.opaque, {.output = Output::ground_truth});
}

int ViewRecorder::samples_drawn(int wanted) const {
  return wanted <= recording_.device.info().max_samples ? wanted : 1;
}

PassDesc ViewRecorder::picture_pass(const ViewSnapshot& view, TargetCanvases& canvases, Size size) {
  Device& device = recording_.device;
  const int samples = samples_drawn(view.samples);
  if (view.post != nullptr) {
    return PostRecorder::picture_pass(device, canvases, size, samples, background_of(view));
  }
  const Sampled& picture = canvases.picture.fit(device, {.size = size});
  const Sampled& draft = samples > 1 || view.transparent
                             ? canvases.draft.fit(device, {.size = size, .samples = samples})
                             : picture;
  const Sampled& depth = canvases.depth_with(samples).fit(
      device, {.size = size, .format = Format::depth, .samples = samples});
  return clearing_pass(draft, depth, view);
}

void ViewRecorder::record_picture(const ViewSnapshot& view, bool awaits_shadows) {
  TargetCanvases& canvases = canvases_of(*view.target);
  const PassDesc pass = picture_pass(view, canvases, view.size);
  recording_.commands.add(command::BeginPass{pass});
  record_lit_view(view, pass, canvases, awaits_shadows);
  recording_.commands.add(command::EndPass{});
  if (view.post != nullptr) {
    post_.record(view, pass, canvases);
  } else {
    finish_picture(pass, canvases, view.size, view.samples, view.transparent);
  }
  overlay_.record(view, canvases);
}

ListVariant ViewRecorder::lit_variant(const ViewSnapshot& view, const Tactics& tactics) {
  ListVariant list{.lighting = LightingVariant(view),
                   .anisotropy = view.anisotropy,
                   .relay_uniforms = tactics.relay_uniforms,
                   .is_reflected = view.kind == ViewKind::reflection,
                   .fog = kind_of(view.fog),
                   .keeps_excess = view.post != nullptr};
  list.lighting.baked_irradiance =
      tactics.bake_irradiance && recording_.pipelines.bake(*view.lighting.environment_map);
  return list;
}

void ViewRecorder::record_lit_view(const ViewSnapshot& view, const PassDesc& pass,
                                   TargetCanvases& canvases, bool awaits_shadows) {
  CommandList& commands = recording_.commands;
  const Tactics tactics = choose_tactics(view, recording_.device.info(), awaits_shadows);
  const ListVariant list = lit_variant(view, tactics);
  const ViewBlocks blocks = stage_lit_view(view, list.lighting);
  bind_view(view, blocks);
  if (tactics.depth_prepass) draws_.record(view.opaque, {.output = Output::occluder});
  if (awaits_shadows) {
    commands.add(command::EndPass{});
    commands.pause();
    begin_pass(pass.resumed(), view, blocks);
  }
  draws_.record(view.opaque, list);
  draw_sky(recording_, view);

  if (const int levels = backdrop_levels_read(view); levels > 0) {
    commands.add(command::EndPass{});
    const Sampled& backdrop = record_backdrop(view, *pass.colors[0], levels, canvases);
    begin_pass(pass.resumed(), view, blocks);
    commands.add(command::BindTexture{SamplerSlot::backdrop, &backdrop});
  }
  draws_.record(view.refracting, list);
  draws_.record(view.blended, list);
}

void ViewRecorder::finish_picture(const PassDesc& pass, TargetCanvases& canvases, Size size,
                                  int samples, bool transparent) {
  const Sampled& picture = canvases.picture.fit(recording_.device, {.size = size});
  if (pass.colors[0] == &picture) return;
  record_screen_pass(recording_, finishing_effect(samples_drawn(samples), transparent),
                     *pass.colors[0], picture);
}

const Sampled& ViewRecorder::record_backdrop(const ViewSnapshot& view, const Sampled& draft,
                                             int levels, TargetCanvases& canvases) {
  const Size size = canvases.size;
  std::optional<Size> part;
  if (view.kind == ViewKind::reflection) part = view.size;
  const Sampled* picture = &draft;
  if (samples_drawn(view.samples) > 1) {
    picture = &canvases.backdrop.levels[0].fit(recording_.device, {.size = size});
    record_screen_pass(recording_, ScreenEffect::resolve, draft, *picture, part);
  }
  return record_mip_levels(recording_, *picture, canvases.backdrop,
                           {.size = size, .levels = level_count(size), .filter = Filter::trilinear},
                           levels, ScreenEffect::halve, part);
}

ViewRecorder::ViewBlocks ViewRecorder::stage_lit_view(const ViewSnapshot& view,
                                                      const LightingVariant& variant) {
  FrameStream& stream = recording_.stream;
  ByteRange tiles;
  if (variant.light_tiles) {
    tiles = stream.table().append(std::as_bytes(view.lighting.light_tiles), table_texel_bytes);
  }
  const std::size_t lights = light_capacity(variant.directional_lights, variant.point_lights);
  return {stream.add(ViewUniforms(view, tiles.offset / table_texel_bytes)),
          stream.add(LightUniforms(view.lighting), lights * sizeof(LightUniforms::Entry)),
          variant.has_shadows() ? stream.add(ShadowLayerUniforms(view.lighting)) : ByteRange{}};
}

void ViewRecorder::begin_pass(const PassDesc& pass, const ViewSnapshot& view,
                              const ViewBlocks& blocks) {
  recording_.commands.add(command::BeginPass{pass});
  bind_view(view, blocks);
}

void ViewRecorder::bind_view(const ViewSnapshot& view, const ViewBlocks& blocks) {
  CommandList& commands = recording_.commands;
  commands.add(command::BindUniforms{UniformSlot::frame, recording_.stream.frame_uniforms()});
  commands.add(command::BindUniforms{UniformSlot::view, blocks.view});
  commands.add(command::BindTable{SamplerSlot::pose_table});
  if (view.kind == ViewKind::reflection) {
    commands.add(command::SetArea{{.size = view.size}, std::nullopt});
  }
  if (view.kind == ViewKind::shadow || view.kind == ViewKind::ground_truth) return;

  commands.add(command::BindUniforms{UniformSlot::lights, blocks.lights});
  commands.add(command::BindTable{SamplerSlot::tile_table});
  if (blocks.shadow_layers.size > 0) {
    commands.add(command::BindUniforms{UniformSlot::shadow_layers, blocks.shadow_layers});
    commands.add(command::BindTexture{SamplerSlot::shadow_maps, shadow_maps_});
  }
  if (const EnvironmentMapResource* map = view.lighting.environment_map) {
    commands.add(
        command::BindTexture{SamplerSlot::reflections, &reflections_copy(recording_.device, *map)});
  }
}

}  // namespace daedal::gpu

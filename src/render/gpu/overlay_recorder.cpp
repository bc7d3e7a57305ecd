// An overlay's pipelines, and its draws: one for each run of quads with the same texture.
#include "render/gpu/overlay_recorder.hpp"

#include <algorithm>

#include "embedded/shaders.hpp"
#include "render/gpu/definitions.hpp"
#include "render/gpu/screen_passes.hpp"

namespace daedal::gpu {
namespace {

static_assert(sizeof(OverlayQuad) == 4 * table_texel_bytes);
constexpr std::uint32_t vertices_per_quad = 6;

PipelineDesc overlay_pipeline(std::optional<Filter> filter) {
  Definitions out;
  out.flag("SPRITE", filter.has_value());
  out.flag("NEAREST", filter == Filter::nearest);
  out.flag("TRILINEAR", filter == Filter::trilinear);
  out.real("TEXEL_BIAS", sprite_texel_bias);
  const std::string common = out.text + shaders::overlay;
  return {
      .vertex_source = "#define VARYING out\n" + common + shaders::overlay_vertex,
      .fragment_source = "#define VARYING in\n" + common + shaders::overlay_fragment,
      .state = {.depth_compare = DepthCompare::always,
                .writes_depth = false,
                .blend = Blend::alpha},
  };
}

}  // namespace

void OverlayRecorder::record(const ViewSnapshot& view, TargetCanvases& canvases) {
  if (view.overlay == nullptr) return;
  const Sampled& picture = canvases.picture.fit(recording_.device, {.size = view.size});
  // Blending needs colours that are multiplied by alpha, which a transparent picture's no longer
  // are. It is drawn as a sprite into half floats, which lose none of its bits.
  const Sampled& canvas =
      view.transparent
          ? canvases.overlaid.fit(recording_.device, {.size = view.size, .format = Format::light})
          : picture;
  PassDesc pass{.colors = {&canvas}};
  if (view.transparent) pass.clear_color = glm::vec4(0.0F);

  CommandList& commands = recording_.commands;
  commands.add(command::BeginPass{pass});
  commands.add(command::BindUniforms{UniformSlot::frame, recording_.stream.frame_uniforms()});
  commands.add(command::BindTable{SamplerSlot::overlay_table});
  const OverlayQuad whole{.high = {view.size.width, view.size.height}};
  uniforms_ = {.picture_size = whole.high,
               .first_mask = add_to_table(std::as_bytes(view.overlay->masks))};
  if (view.transparent) {
    bind_source(picture);
    draw_quads({&whole, 1}, Filter::nearest);
  }
  draw_plan(*view.overlay);
  commands.add(command::EndPass{});
  if (view.transparent) record_screen_pass(recording_, ScreenEffect::straighten, canvas, picture);
}

void OverlayRecorder::draw_plan(const OverlayPlan& plan) {
  for (auto first = plan.quads.begin(); first != plan.quads.end();) {
    const auto last = std::find_if(first, plan.quads.end(), [&](const OverlayQuad& quad) {
      return quad.texture != first->texture;
    });
    std::optional<Filter> filter;
    if (first->texture != OverlayQuad::none) {
      const TextureResource& texture = *plan.textures[first->texture];
      bind_source(texture_copy(recording_.device, texture));
      filter = texture.filter;
    }
    draw_quads({first, last}, filter);
    first = last;
  }
}

void OverlayRecorder::draw_quads(std::span<const OverlayQuad> quads, std::optional<Filter> filter) {
  std::unique_ptr<Pipeline>& pipeline = pipelines_[filter];
  if (!pipeline) pipeline = recording_.device.create_pipeline(overlay_pipeline(filter));
  uniforms_.first_quad = add_to_table(std::as_bytes(quads));
  CommandList& commands = recording_.commands;
  commands.add(command::BindPipeline{pipeline.get()});
  commands.add(command::BindUniforms{UniformSlot::overlay, recording_.stream.add(uniforms_)});
  commands.add(
      command::DrawGenerated{static_cast<std::uint32_t>(quads.size()) * vertices_per_quad});
}

void OverlayRecorder::bind_source(const Sampled& texture) {
  recording_.commands.add(command::BindTexture{SamplerSlot::source, &texture});
}

std::int32_t OverlayRecorder::add_to_table(std::span<const std::byte> bytes) {
  const ByteRange range = recording_.stream.table().append(bytes, table_texel_bytes);
  return static_cast<std::int32_t>(range.offset / table_texel_bytes);
}

}  // namespace daedal::gpu

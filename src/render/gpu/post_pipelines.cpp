// Joining each post step's shader source.
#include "render/gpu/post_pipelines.hpp"

#include "embedded/shaders.hpp"
#include "frame/post_plan.hpp"
#include "render/gpu/definitions.hpp"

namespace daedal::gpu {
namespace {

struct StepSource {
  const char* name;
  const char* file;
};

// In the order of `PostStep`.
const std::array<StepSource, 16> step_sources{{
    {"FIND_GEOMETRY", shaders::post_geometry},
    {"FIND_OCCLUSION", shaders::post_occlusion},
    {"SMOOTH_OCCLUSION", shaders::post_occlusion},
    {"APPLY_OCCLUSION", shaders::post_occlusion},
    {"SHRINK_FOR_FOCUS", shaders::post_focus},
    {"SUMMARISE_CIRCLES", shaders::post_focus},
    {"CIRCLES_AROUND", shaders::post_focus},
    {"GATHER_CIRCLES", shaders::post_focus},
    {"APPLY_FOCUS", shaders::post_focus},
    {"SUMMARISE_STREAKS", shaders::post_motion},
    {"STREAKS_AROUND", shaders::post_motion},
    {"GATHER_STREAKS", shaders::post_motion},
    {"FIND_GLOW", shaders::post_bloom},
    {"SHRINK_GLOW", shaders::post_bloom},
    {"ADD_SMALLER_GLOW", shaders::post_bloom},
    {"APPLY_BLOOM", shaders::post_bloom},
}};

PipelineDesc post_pipeline(const PostVariant& variant) {
  const StepSource& source = step_sources.at(static_cast<std::size_t>(variant.step));
  Variant shared;
  shared.lighting.tone_mapping = variant.tone_mapping;
  shared.fog = variant.fog;
  Definitions out = definitions_for(shared);
  for (const StepSource& step : step_sources) out.flag(step.name, &step == &source);
  out.integer("INPUT_COUNT", variant.inputs);
  out.integer("OUTPUT_COUNT", variant.outputs);
  out.integer("SAMPLES", variant.samples);
  out.flag("TRANSPARENT", variant.transparent);
  out.flag("SKY", false);
  out.integer("TILE_SIDE", post::tile_side);
  out.integer("OCCLUSION_TAPS", post::occlusion_taps);
  out.integer("OCCLUSION_PATTERNS", post::occlusion_patterns);
  out.real("OCCLUSION_BIAS", post::occlusion_bias);
  out.real("GOLDEN_ANGLE", post::golden_angle);
  out.real("GUIDE_TOLERANCE", post::guide_tolerance);
  out.real("SKY_DEPTH", post::sky_depth);

  std::string fragment =
      out.text + shaders::common + shaders::tone_mapping + shaders::streak + shaders::post;
  if (variant.fog != FogKind::none) fragment = fragment + shaders::blocks + shaders::fog;
  return {.vertex_source = out.text + shaders::screen_vertex,
          .fragment_source = fragment + source.file,
          .state = {.depth_compare = DepthCompare::always, .writes_depth = false}};
}

}  // namespace

PostVariant::PostVariant(PostStep its_step, const ViewSnapshot& view, int its_samples,
                         std::size_t its_inputs, std::size_t its_outputs)
    : step(its_step), inputs(its_inputs), outputs(its_outputs) {
  using enum PostStep;
  const bool develops = step == apply_focus || step == gather_streaks;
  if (step == find_geometry) samples = its_samples;
  if (step == find_occlusion) fog = kind_of(view.fog);
  if (develops) tone_mapping = view.tone_mapping;
  if (develops || step == apply_occlusion || step == apply_bloom) {
    transparent = view.transparent && outputs == 1;
  }
}

const Pipeline& PostPipelines::get(Device& device, const PostVariant& variant) {
  std::unique_ptr<Pipeline>& pipeline = pipelines_[variant];
  if (!pipeline) pipeline = device.create_pipeline(post_pipeline(variant));
  return *pipeline;
}

}  // namespace daedal::gpu

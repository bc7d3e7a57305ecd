// Joining the files of shaders/ into the source of surfaces' and screen effects' pipelines.
#include "render/gpu/pipelines.hpp"

#include <string>

#include "embedded/shaders.hpp"
#include "render/gpu/effect_source.hpp"

namespace daedal::gpu {
namespace {

// An effect keeps its pipelines, so that they go when it changes or dies.
struct EffectCopy : DeviceCopy {
  Pipelines::ByVariant pipelines;
};

std::string fragment_body(const Variant& variant, const std::string& effect_text) {
  std::string source =
      std::string(shaders::common) + shaders::textures + shaders::waves + shaders::normals;
  if (variant.effect.is_present) source += shaders::effect + effect_text;
  source += shaders::fields;
  if (variant.output == Output::ground_truth) return source + shaders::truth_fragment;
  if (variant.output == Output::guide) return source + shaders::streak + shaders::guide_fragment;
  if (variant.output != Output::color) return source + shaders::depth_fragment;
  if (variant.fog != FogKind::none) source += shaders::fog;
  if (variant.has(feature::lit)) {
    source =
        source + shaders::environment + shaders::shadows + shaders::lights + shaders::tone_mapping;
    if (variant.has(feature::glossy)) source += shaders::lobes;
    if (variant.has(feature::mirror)) source += shaders::mirror;
    if (variant.has(feature::transmission)) source += shaders::glass;
    source += variant.has(feature::glossy) ? shaders::glossy : shaders::matte;
  }
  return source + shaders::surface_fragment;
}

PipelineDesc surface_pipeline(const Variant& variant, const effects::CompiledEffect* effect,
                              const std::optional<Irradiance>& baked) {
  Definitions out = definitions_for(variant);
  if (variant.lighting.baked_irradiance && baked) define_irradiance(out, *baked);
  const std::string effect_text = join_effect(effect, variant, out);
  std::string shared = out.text + shaders::blocks + shaders::varyings + shaders::relay;
  if (variant.output == Output::guide) shared += shaders::guide;
  return {
      .vertex_source = "#define VERTEX_SHADER\n#define VARYING out\n" + shared + shaders::pose +
                       shaders::surface_vertex,
      .fragment_source = "#define VARYING in\n" + shared + fragment_body(variant, effect_text),
      .primitive = variant.primitive,
      .state = variant.state,
  };
}

bool is_fogged(ScreenEffect effect) {
  return effect == ScreenEffect::fogged_sky || effect == ScreenEffect::fogged_background;
}

std::string screen_fragment(ScreenEffect effect) {
  if (effect == ScreenEffect::sky) return shaders::sky_fragment;
  if (is_fogged(effect)) return std::string(shaders::blocks) + shaders::fog + shaders::sky_fragment;
  if (effect == ScreenEffect::average_colors || effect == ScreenEffect::average_data) {
    return shaders::average_fragment;
  }
  return effect == ScreenEffect::halve ? shaders::halve_fragment : shaders::resolve_fragment;
}

PipelineDesc screen_pipeline(ScreenEffect effect, bool keeps_excess) {
  Variant variant;
  variant.keeps_excess = keeps_excess;
  if (is_fogged(effect)) variant.fog = FogKind::thinning;
  Definitions out = definitions_for(variant);
  out.flag("SKY", effect == ScreenEffect::sky || is_fogged(effect));
  out.flag("SKYBOX", effect != ScreenEffect::fogged_background);
  out.integer("SAMPLES", effect == ScreenEffect::straighten ? 1 : sample_offsets.size());
  out.flag("STRAIGHTENS_ALPHA", effect != ScreenEffect::resolve);
  out.flag("WEIGHS_BY_ALPHA", effect == ScreenEffect::average_colors);
  return {
      .vertex_source = out.text + shaders::blocks + shaders::screen_vertex,
      .fragment_source = out.text + shaders::common + screen_fragment(effect),
      // It lies at depth 0, and so passes where nothing was drawn.
      .state = {.depth_compare = DepthCompare::nearer_or_equal, .writes_depth = false},
  };
}

}  // namespace

bool Pipelines::bake(const EnvironmentMapResource& map) {
  if (!baked_) baked_ = map.irradiance;
  return baked_ == map.irradiance;
}

const Pipeline& Pipelines::surface(const Variant& variant, const BoundEffect* bound) {
  ByVariant* pipelines = &surfaces_;
  const effects::CompiledEffect* effect = nullptr;
  if (variant.effect.is_present) {
    const EffectResource& resource = *bound->resource;
    const auto forget = [](EffectCopy& copy) { copy.pipelines.clear(); };
    pipelines = &current_copy<EffectCopy>(resource.copies.gpu, resource.version, forget).pipelines;
    effect = &resource.compiled;
  }
  std::unique_ptr<Pipeline>& pipeline = (*pipelines)[variant];
  if (!pipeline) pipeline = device_.create_pipeline(surface_pipeline(variant, effect, baked_));
  return *pipeline;
}

const Pipeline& Pipelines::screen(ScreenEffect effect, bool keeps_excess) {
  std::unique_ptr<Pipeline>& pipeline = screen_effects_[{effect, keeps_excess}];
  if (!pipeline) pipeline = device_.create_pipeline(screen_pipeline(effect, keeps_excess));
  return *pipeline;
}

}  // namespace daedal::gpu

// Pointing an effect's rows and samplers at a variant's.
#include "render/gpu/effect_source.hpp"

namespace daedal::gpu {
namespace {

// Returns whether there was any.
bool replace_each(std::string& text, const std::string& before, const std::string& after) {
  std::size_t place = text.find(before);
  const bool has_any = place != std::string::npos;
  for (; place != std::string::npos; place = text.find(before, place + after.size())) {
    text.replace(place, before.size(), after);
  }
  return has_any;
}

void define_fields(const EffectPlan& plan, effects::Fields writes, Definitions& out) {
  for (std::size_t field = 0; field < effects::field_names.size(); ++field) {
    const std::string name = in_capitals(effects::field_names.at(field));
    out.flag("READS_" + name, (plan.inputs >> field & 1U) != 0);
    out.flag("WRITES_" + name, (writes >> field & 1U) != 0);
  }
  out.flag("SECOND_UV_IS_FIRST", plan.second_uv_is_first);
}

// Rows that the text does not read take no varying.
void join_rows(std::size_t row_count, const EffectPlan& plan, std::string& text, Definitions& out) {
  std::size_t relayed = 0;
  std::string relay;
  for (std::size_t row = 0; row < row_count; ++row) {
    const std::string as_translated = fmt::format("effect_rows[{}]", row);
    if (relayed == plan.relayed_rows) {
      replace_each(text, as_translated, fmt::format("EFFECT_ROW({})", row));
    } else if (replace_each(text, as_translated, fmt::format("relayed.rows[{}]", relayed))) {
      relay += fmt::format("relayed.rows[{}] = material.effect_rows[{}]; ", relayed++, row);
    }
  }
  if (row_count > 0) out.integer("EFFECT_ROWS", row_count);
  out.integer("RELAYED_ROWS", relayed);
  out.define("RELAY_ROWS", relay);
}

void join_textures(const Variant& variant, std::string& text, Definitions& out) {
  const EffectPlan& plan = variant.effect;
  for (std::size_t number = 0; (plan.textures >> number) != 0; ++number) {
    const std::string name = fmt::format("effect_texture_{}", number);
    const std::size_t sampler = variant.textures.sampler_count + plan.sampler_of(number);
    out.define(name, fmt::format("material_textures[{}]", sampler));
    if (variant.anisotropy > 1 && (plan.trilinear_textures >> number & 1U) != 0) {
      replace_each(text, fmt::format("texture({},", name),
                   fmt::format("anisotropic_texture({},", name));
    }
  }
}

}  // namespace

std::string join_effect(const effects::CompiledEffect* effect, const Variant& variant,
                        Definitions& out) {
  const effects::CompiledEffect none;
  const effects::CompiledEffect& compiled = effect != nullptr ? *effect : none;
  const effects::Shader& shader = variant.effect.is_alpha_only ? compiled.alpha : compiled.surface;
  std::string text = shader.glsl;
  out.flag("EFFECT", effect != nullptr);
  define_fields(variant.effect, shader.writes, out);
  join_rows(compiled.default_rows.size(), variant.effect, text, out);
  join_textures(variant, text, out);
  return text;
}

}  // namespace daedal::gpu

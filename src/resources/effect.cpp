// Compiles effects into resources, and gives their parameters handles.
#include "resources/effect.hpp"

#include <algorithm>

#include "core/float_mode.hpp"
#include "resources/store.hpp"

namespace daedal {

std::string read_effect_file(const Files& files, const std::filesystem::path& name) {
  constexpr std::size_t max_bytes = std::size_t{1} << 20U;
  return files.read(name, max_bytes);
}

EffectResource ResourceStore::compiled_effect(const EffectDesc& desc) {
  EffectResource effect;
  effect.name = desc.name.empty() ? "effect" : desc.name;
  assign(effect, desc);
  return effect;
}

void ResourceStore::update_effect(Effect effect, const EffectDesc& desc) {
  assign(edit(effect), desc);
}

void ResourceStore::assign(EffectResource& effect, const EffectDesc& desc) {
  const StandardFloatMode float_mode;
  effects::CompiledEffect compiled =
      effects::compile(desc.source, desc.name.empty() ? effect.name : desc.name);
  std::vector<Parameter> parameters;
  for (const effects::Uniform& uniform : compiled.uniforms) {
    Parameter& parameter = parameters.emplace_back();
    if (uniform.source != effects::Source::parameter) continue;
    parameter = parameter_names_.declare(uniform.name, uniform.type);
    const ParameterDeclaration declaration{parameter, uniform.type};
    if (std::ranges::count(effect.declarations, declaration) == 0) {
      effect.declarations.push_back(declaration);
    }
    if (uniform.type == effects::ValueType::texture && !white_texture_) {
      white_texture_ = create(TextureResource(Image({1, 1}, {255, 255, 255, 255}), {}), {});
    }
  }
  effect.compiled = std::move(compiled);
  effect.parameters = std::move(parameters);
  effect.version = ++effect_versions_;
}

}  // namespace daedal

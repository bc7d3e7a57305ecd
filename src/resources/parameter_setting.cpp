#include "resources/parameter_setting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "core/geometry.hpp"

namespace daedal {
namespace {

using effects::ValueType;
using EffectList = std::span<const EffectResource* const>;

// Effects hold integers as floats.
constexpr int max_integer = 1 << 24;

std::string_view glsl_name_of(ValueType type) {
  constexpr std::array<std::string_view, std::variant_size_v<ParameterValue>> names{
      "bool", "int", "float", "vec2", "vec3", "vec4", "mat3", "mat4", "sampler2D"};
  return names.at(static_cast<std::size_t>(type));
}

// What is wrong with a value, whatever its parameter; empty if nothing is.
struct FaultFinder {
  std::string_view operator()(bool /*value*/) const { return {}; }
  std::string_view operator()(int value) const {
    return value >= -max_integer && value <= max_integer ? "" : "must be within 16777216 of 0";
  }
  std::string_view operator()(float value) const {
    return std::isfinite(value) ? "" : "must be finite";
  }
  std::string_view operator()(Texture texture) const {
    return texture && store.get(texture).is_skybox ? "cannot be a skybox" : "";
  }
  // Vectors by their numbers, and matrices by their columns.
  template <typename Compound>
  std::string_view operator()(const Compound& value) const {
    for (int part = 0; part < Compound::length(); ++part) {
      if (const std::string_view fault = (*this)(value[part]); !fault.empty()) return fault;
    }
    return {};
  }

  const ResourceStore& store;
};

void check_parameter_value(const ResourceStore& store, std::string_view name,
                           const ParameterValue& value) {
  const std::string_view fault = std::visit(FaultFinder{store}, value);
  if (!fault.empty()) fail(ErrorKind::invalid_argument, "the parameter \"{}\" {}", name, fault);
}

[[noreturn]] void fail_parameter_type(std::string_view name, ValueType type,
                                      const ParameterValue& value) {
  fail(ErrorKind::invalid_argument, "the parameter \"{}\" has the type {}, not {}", name,
       glsl_name_of(type), glsl_name_of(type_of(value)));
}

[[noreturn]] void fail_parameter_name(std::string_view owner, std::string_view name,
                                      const std::set<std::string>& known) {
  fail(ErrorKind::invalid_argument, "there is no parameter \"{}\" in {}, only {}", name, owner,
       known.empty() ? "the engine's values" : fmt::format("{}", fmt::join(known, ", ")));
}

std::string with_type(std::string_view name, ValueType type) {
  return fmt::format("{} ({})", name, glsl_name_of(type));
}

[[noreturn]] void fail_parameter_name(EffectList effects, std::string_view name) {
  std::set<std::string> owners;
  std::set<std::string> known;
  for (const EffectResource* effect : effects) {
    owners.insert(effect->name);
    for (const effects::Uniform& uniform : effect->compiled.uniforms) {
      if (uniform.source != effects::Source::parameter) continue;
      known.insert(with_type(uniform.name, uniform.type));
    }
  }
  fail_parameter_name(fmt::format("{}", fmt::join(owners, " or ")), name, known);
}

void check_declared(EffectList effects, const ParameterChoice& choice,
                    const ParameterValue& value) {
  std::optional<ValueType> other_type;
  for (const EffectResource* effect : effects) {
    for (const auto& [parameter, type] : effect->declarations) {
      if (parameter != choice.handle) continue;
      if (fits(value, type)) return;
      other_type = type;
    }
  }
  if (other_type) fail_parameter_type(choice.name, *other_type, value);
  fail_parameter_name(effects, choice.name);
}

}  // namespace

Parameter find_parameter(const ResourceStore& store, Effect effect, std::string_view name) {
  const EffectResource* resource = &store.get(effect);
  const Parameter parameter = store.parameter_names().find(name);
  if (std::ranges::count(resource->declarations, parameter, &ParameterDeclaration::parameter) ==
      0) {
    fail_parameter_name({&resource, 1}, name);
  }
  return parameter;
}

void set_parameter(ResourceStore& store, Effect effect, const ParameterChoice& choice,
                   const ParameterValue& value) {
  EffectResource& resource = store.edit(effect);
  check_declared(std::array<const EffectResource*, 1>{&resource}, choice, value);
  check_parameter_value(store, choice.name, value);
  resource.values.set(choice.handle, value);
}

void set_parameter(ResourceStore& store, Material material, const ParameterChoice& choice,
                   const ParameterValue& value) {
  MaterialResource& resource = store.edit(material);
  std::array<const EffectResource*, max_passes> effects{};
  std::size_t count = 0;
  if (resource.desc.effect) effects[count++] = &store.get(resource.desc.effect);
  for (const MaterialPass& pass : resource.passes()) {
    if (pass.effect) effects.at(count++) = &store.get(pass.effect);
  }
  if (count == 0) {
    fail(ErrorKind::invalid_argument, "cannot set \"{}\": the material has no effect", choice.name);
  }
  check_declared({effects.data(), count}, choice, value);
  check_parameter_value(store, choice.name, value);
  resource.values.set(choice.handle, value);
}

void check_override(const ResourceStore& store, const ParameterChoice& choice,
                    const ParameterValue& value) {
  const ParameterNames& names = store.parameter_names();
  if (!choice.handle) {
    std::set<std::string> known;
    for (const auto& [name, parameter] : names.all()) {
      known.insert(with_type(name, names.get(parameter).types.back()));
    }
    fail_parameter_name("the engine's effects", choice.name, known);
  }
  const std::vector<ValueType>& types = names.get(choice.handle).types;
  if (std::ranges::none_of(types, [&value](ValueType type) { return fits(value, type); })) {
    fail_parameter_type(choice.name, types.back(), value);
  }
  check_parameter_value(store, choice.name, value);
}

}  // namespace daedal

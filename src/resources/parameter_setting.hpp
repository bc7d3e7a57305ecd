// Setting parameters, with errors that say what could have been set.
#pragma once

#include <string_view>

#include "resources/store.hpp"

namespace daedal {

// A parameter as a caller named it.
struct ParameterChoice {
  ParameterChoice(const ResourceStore& store, std::string_view text)
      : handle(store.parameter_names().find(text)), name(text) {}
  // Throws for a null or foreign handle.
  ParameterChoice(const ResourceStore& store, Parameter parameter)
      : handle(parameter), name(store.parameter_names().get(parameter).text) {}

  Parameter handle;  // Null if no effect has had the name.
  std::string_view name;
};

// Throws if the effect has never had such a parameter.
Parameter find_parameter(const ResourceStore& store, Effect effect, std::string_view name);

// These throw unless the value is sound, and fits the parameter in one of the effects concerned.
void set_parameter(ResourceStore& store, Effect effect, const ParameterChoice& choice,
                   const ParameterValue& value);
void set_parameter(ResourceStore& store, Material material, const ParameterChoice& choice,
                   const ParameterValue& value);
// A node may come to show any of the engine's effects.
void check_override(const ResourceStore& store, const ParameterChoice& choice,
                    const ParameterValue& value);

}  // namespace daedal

// An effect as back ends see it.
#pragma once

#include <cstdint>
#include <daedal/files.hpp>
#include <filesystem>
#include <string>
#include <vector>

#include "effects/compiler.hpp"
#include "resources/device_copy.hpp"
#include "resources/parameter_values.hpp"

namespace daedal {

struct ParameterDeclaration {
  bool operator==(const ParameterDeclaration&) const = default;

  Parameter parameter;
  effects::ValueType type;
};

struct EffectResource {
  effects::CompiledEffect compiled;
  // From 1. No other effect of the engine has had it, and a new content gets a new one.
  std::uint64_t version = 0;
  mutable DeviceCopies copies;

  std::string name{};                   // For errors.
  std::vector<Parameter> parameters{};  // For each of the uniforms; null for the engine's values.
  ParameterValues values{};             // In place of the file's defaults.
  // Those of earlier contents too, so that editing the file cannot make a running program throw.
  std::vector<ParameterDeclaration> declarations{};
};

// Throws for a file that cannot be read, or is too large to be an effect.
std::string read_effect_file(const Files& files, const std::filesystem::path& name);

}  // namespace daedal

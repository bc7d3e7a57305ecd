// Lines of `#define`, which specialise the shaders.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "render/gpu/variant.hpp"

namespace daedal::gpu {

struct Definitions {
  void define(std::string_view name, std::string_view value) {
    text += fmt::format("#define {} {}\n", name, value);
  }
  void integer(std::string_view name, std::size_t value) { define(name, std::to_string(value)); }
  void flag(std::string_view name, bool value) { define(name, value ? "1" : "0"); }
  void real(std::string_view name, float value) { define(name, fmt::format("{:.8e}", value)); }

  std::string text;
};

// For words in small letters, joined by underscores.
std::string in_capitals(std::string_view name);

// The engine's constants and the variant's choices, but for its effect's.
Definitions definitions_for(const Variant& variant);

using Irradiance = decltype(EnvironmentMapResource::irradiance);
void define_irradiance(Definitions& out, const Irradiance& irradiance);

}  // namespace daedal::gpu

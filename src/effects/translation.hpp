// From SPIR-V back to GLSL.
#pragma once

#include <string>

#include "effects/module.hpp"

namespace daedal::effects {

// Makes `Shader::glsl`.
std::string translate_to_glsl(const Module& module);

}  // namespace daedal::effects

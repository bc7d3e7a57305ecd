// Joining an effect's GLSL to the renderer's own.
#pragma once

#include <string>

#include "render/gpu/definitions.hpp"
#include "render/gpu/variant.hpp"

namespace daedal::gpu {

// Defines what shaders/effect.glsl asks for, and returns the text that goes after that file.
// `effect` is null for a variant without one.
std::string join_effect(const effects::CompiledEffect* effect, const Variant& variant,
                        Definitions& out);

}  // namespace daedal::gpu

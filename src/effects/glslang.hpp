// Turning GLSL into SPIR-V, for effects and for the Vulkan device's own shaders.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace daedal::effects {

enum class GlslKind {
  vulkan_vertex,
  vulkan_fragment,
  // A fragment shader by OpenGL's rules, which allow uniforms outside blocks. It keeps its lines.
  effect,
};

// Holds glslang's log.
struct GlslError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Carries out an effect's directives. Tokens stay on their lines, and pragmas stay too.
std::string preprocess_glsl(const std::string& source);

// What has no location or binding gets one in the order of the declarations. Nothing is optimised.
std::vector<std::uint32_t> compile_glsl(GlslKind kind, const std::string& source);

}  // namespace daedal::effects

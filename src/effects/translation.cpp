// Calling SPIRV-Cross, and cutting its shader down to a function.
#include "effects/translation.hpp"

#include <spirv_glsl.hpp>

#include "effects/interface.hpp"
#include "effects/refusal.hpp"
#include "text/strings.hpp"

namespace daedal::effects {
namespace {

void name_interface(const Module& module, spirv_cross::CompilerGLSL& compiler) {
  const auto field_of = [&](const Instruction& variable) {
    return field_names.at(module.decoration(variable.result, spv::DecorationLocation).value());
  };
  for (const Instruction& input : module.variables(spv::StorageClassInput)) {
    compiler.set_name(input.result, fmt::format("given_{}", field_of(input)));
  }
  for (const Instruction& output : module.variables(spv::StorageClassOutput)) {
    compiler.set_name(output.result, fmt::format("made_{}", field_of(output)));
  }
  for (const Instruction& sampler : module.variables(spv::StorageClassUniformConstant)) {
    const std::uint32_t number = module.decoration(sampler.result, spv::DecorationBinding).value();
    compiler.set_name(sampler.result, fmt::format("effect_texture_{}", number));
  }
  for (const Instruction& block : module.variables(spv::StorageClassUniform)) {
    compiler.set_name(module.pointee_type(block).result, "effect_rows");
    compiler.flatten_buffer_block(block.result);
  }
}

std::string whole_shader(const Module& module) {
  spirv_cross::CompilerGLSL compiler(module.words());
  spirv_cross::CompilerGLSL::Options options;
  options.version = 330;
  options.enable_420pack_extension = false;
  options.force_zero_initialized_variables = true;
  compiler.set_common_options(options);
  name_interface(module, compiler);
  return compiler.compile();
}

std::string without_interface(std::string_view shader) {
  std::string kept;
  while (!shader.empty()) {
    const std::string_view line = text::take_line(shader);
    if (line.starts_with('#') || line.starts_with("in ") || line.starts_with("layout(") ||
        line.starts_with("uniform ")) {
      continue;
    }
    kept.append(line == "void main()" ? "void run_effect()" : line) += '\n';
  }
  return kept;
}

}  // namespace

std::string translate_to_glsl(const Module& module) {
  try {
    return without_interface(whole_shader(module));
  } catch (const spirv_cross::CompilerError& error) {
    refuse(0, "SPIRV-Cross cannot handle it: {}", error.what());
  }
}

}  // namespace daedal::effects

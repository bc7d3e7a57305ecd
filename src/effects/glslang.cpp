// Calling glslang. Its C interface is the one that stays the same from version to version.
#include "effects/glslang.hpp"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

#include <memory>

namespace daedal::effects {
namespace {

using GlslangShader = std::unique_ptr<glslang_shader_t, void (*)(glslang_shader_t*)>;
using GlslangProgram = std::unique_ptr<glslang_program_t, void (*)(glslang_program_t*)>;

glslang_input_t input_for(GlslKind kind, const std::string& source) {
  const bool is_effect = kind == GlslKind::effect;
  glslang_input_t input{};
  input.language = GLSLANG_SOURCE_GLSL;
  input.stage = kind == GlslKind::vulkan_vertex ? GLSLANG_STAGE_VERTEX : GLSLANG_STAGE_FRAGMENT;
  input.client = is_effect ? GLSLANG_CLIENT_OPENGL : GLSLANG_CLIENT_VULKAN;
  input.client_version = is_effect ? GLSLANG_TARGET_OPENGL_450 : GLSLANG_TARGET_VULKAN_1_1;
  input.target_language = GLSLANG_TARGET_SPV;
  input.target_language_version = is_effect ? GLSLANG_TARGET_SPV_1_0 : GLSLANG_TARGET_SPV_1_3;
  input.code = source.c_str();
  input.default_version = 330;
  input.default_profile = GLSLANG_CORE_PROFILE;
  input.resource = glslang_default_resource();
  return input;
}

GlslangShader preprocessed_shader(const glslang_input_t& input) {
  [[maybe_unused]] static const int has_started = glslang_initialize_process();
  GlslangShader shader(glslang_shader_create(&input), glslang_shader_delete);
  glslang_shader_set_options(shader.get(),
                             GLSLANG_SHADER_AUTO_MAP_BINDINGS | GLSLANG_SHADER_AUTO_MAP_LOCATIONS);
  if (!glslang_shader_preprocess(shader.get(), &input)) {
    throw GlslError(glslang_shader_get_info_log(shader.get()));
  }
  return shader;
}

}  // namespace

std::string preprocess_glsl(const std::string& source) {
  const glslang_input_t input = input_for(GlslKind::effect, source);
  return glslang_shader_get_preprocessed_code(preprocessed_shader(input).get());
}

std::vector<std::uint32_t> compile_glsl(GlslKind kind, const std::string& source) {
  const glslang_input_t input = input_for(kind, source);
  const GlslangShader shader = preprocessed_shader(input);
  if (!glslang_shader_parse(shader.get(), &input)) {
    throw GlslError(glslang_shader_get_info_log(shader.get()));
  }

  const GlslangProgram program(glslang_program_create(), glslang_program_delete);
  glslang_program_add_shader(program.get(), shader.get());
  const int api_rules = kind == GlslKind::effect ? 0 : GLSLANG_MSG_VULKAN_RULES_BIT;
  if (!glslang_program_link(program.get(), GLSLANG_MSG_SPV_RULES_BIT | api_rules) ||
      !glslang_program_map_io(program.get())) {
    throw GlslError(glslang_program_get_info_log(program.get()));
  }
  glslang_spv_options_t options{};
  options.generate_debug_info = kind == GlslKind::effect;
  options.disable_optimizer = true;
  glslang_program_SPIRV_generate_with_options(program.get(), input.stage, &options);
  std::vector<std::uint32_t> code(glslang_program_SPIRV_get_size(program.get()));
  glslang_program_SPIRV_get(program.get(), code.data());
  return code;
}

}  // namespace daedal::effects

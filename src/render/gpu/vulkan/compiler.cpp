// Calling glslang. Its C interface is the one that stays the same from version to version.
#include "render/gpu/vulkan/compiler.hpp"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>

#include <memory>

#include "core/fail.hpp"

namespace daedal::gpu::vulkan {
namespace {

[[noreturn]] void fail_to_compile(const char* log) {
  fail(ErrorKind::unavailable, "glslang rejects a shader: {}", log);
}

}  // namespace

std::vector<std::uint32_t> compile_glsl(ShaderStage stage, const std::string& source) {
  [[maybe_unused]] static const int has_started = glslang_initialize_process();
  const glslang_input_t input{
      .language = GLSLANG_SOURCE_GLSL,
      .stage = stage == ShaderStage::vertex ? GLSLANG_STAGE_VERTEX : GLSLANG_STAGE_FRAGMENT,
      .client = GLSLANG_CLIENT_VULKAN,
      .client_version = GLSLANG_TARGET_VULKAN_1_1,
      .target_language = GLSLANG_TARGET_SPV,
      .target_language_version = GLSLANG_TARGET_SPV_1_3,
      .code = source.c_str(),
      .default_version = 330,
      .default_profile = GLSLANG_CORE_PROFILE,
      .messages = GLSLANG_MSG_DEFAULT_BIT,
      .resource = glslang_default_resource()};
  const std::unique_ptr<glslang_shader_t, void (*)(glslang_shader_t*)> shader(
      glslang_shader_create(&input), glslang_shader_delete);
  glslang_shader_set_options(shader.get(),
                             GLSLANG_SHADER_AUTO_MAP_BINDINGS | GLSLANG_SHADER_AUTO_MAP_LOCATIONS);
  if (!glslang_shader_preprocess(shader.get(), &input) ||
      !glslang_shader_parse(shader.get(), &input)) {
    fail_to_compile(glslang_shader_get_info_log(shader.get()));
  }

  const std::unique_ptr<glslang_program_t, void (*)(glslang_program_t*)> program(
      glslang_program_create(), glslang_program_delete);
  glslang_program_add_shader(program.get(), shader.get());
  if (!glslang_program_link(program.get(),
                            GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT) ||
      !glslang_program_map_io(program.get())) {
    fail_to_compile(glslang_program_get_info_log(program.get()));
  }
  glslang_spv_options_t options{.disable_optimizer = true};
  glslang_program_SPIRV_generate_with_options(program.get(), input.stage, &options);
  std::vector<std::uint32_t> code(glslang_program_SPIRV_get_size(program.get()));
  glslang_program_SPIRV_get(program.get(), code.data());
  return code;
}

}  // namespace daedal::gpu::vulkan

// Asking an OpenGL driver about itself.
#include "render/gpu/opengl/driver.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

#include "core/fail.hpp"

namespace daedal::gpu::opengl {
namespace {

GLint get_integer(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

std::size_t get_count(GLenum name) { return static_cast<std::size_t>(get_integer(name)); }

// OpenGL has no query for this.
bool names_software_driver(std::string_view renderer) {
  constexpr std::array names{"llvmpipe",    "softpipe", "SWR",
                             "SwiftShader", "Software", "Basic Render"};
  return std::ranges::any_of(
      names, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

}  // namespace

DeviceInfo query_info() {
  const auto* renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  if (renderer == nullptr || !epoxy_is_desktop_gl() || epoxy_gl_version() < 33) {
    fail(ErrorKind::unavailable, "OpenGL cannot start: the driver lacks version 3.3");
  }
  std::array<GLint, 2> viewport{};
  glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport.data());
  return {
      .name = renderer,
      .is_software = names_software_driver(renderer),
      .has_slow_fragment_uniforms = std::string_view(renderer).starts_with("llvmpipe"),
      .max_texture_side = get_integer(GL_MAX_TEXTURE_SIZE),
      .max_cube_side = get_integer(GL_MAX_CUBE_MAP_TEXTURE_SIZE),
      .max_canvas_side = std::min({get_integer(GL_MAX_TEXTURE_SIZE), viewport[0], viewport[1]}),
      .max_samples = std::min(get_integer(GL_MAX_COLOR_TEXTURE_SAMPLES),
                              get_integer(GL_MAX_DEPTH_TEXTURE_SAMPLES)),
      .max_fragment_samplers = get_count(GL_MAX_TEXTURE_IMAGE_UNITS),
      .max_varyings = get_count(GL_MAX_VERTEX_OUTPUT_COMPONENTS) / 4 - 1,
      .max_table_texels = get_count(GL_MAX_TEXTURE_BUFFER_SIZE),
      .uniform_alignment = get_count(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT),
  };
}

ResetQuery find_reset_query() {
  if (epoxy_gl_version() >= 45 || epoxy_has_gl_extension("GL_KHR_robustness")) {
    return [] { return glGetGraphicsResetStatus(); };
  }
  if (!epoxy_has_gl_extension("GL_ARB_robustness")) return nullptr;
  return [] { return glGetGraphicsResetStatusARB(); };
}

void wait_for_end_of_reset(ResetQuery reset_status) {
  constexpr std::chrono::milliseconds pause{10};
  constexpr int most_pauses = 500;
  for (int pauses = 0; pauses < most_pauses && reset_status() != GL_NO_ERROR; ++pauses) {
    std::this_thread::sleep_for(pause);
  }
}

}  // namespace daedal::gpu::opengl

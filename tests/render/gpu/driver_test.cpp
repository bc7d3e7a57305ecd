// What the OpenGL back end makes of the driver that it finds.
#include <cstdio>
#include <cstdlib>

#include "render/gpu/opengl/opengl.hpp"
#include "support/backends.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

TEST(OpenGlDriver, ASoftwareOneIsNoGpuAndWantsFrontToBack) {
  if (!is_built(Backend::opengl)) GTEST_SKIP() << "the build has no OpenGL";
  const std::unique_ptr<Renderer> renderer = make_opengl_renderer(nullptr, false);
  if (!renderer->device_name().starts_with("llvmpipe")) GTEST_SKIP() << "the driver is another";
  EXPECT_EQ(renderer->draw_order(), DrawOrder::front_to_back);
  EXPECT_TRUE(fails_with(ErrorKind::unavailable, "draws on the CPU",
                         [] { make_opengl_renderer(nullptr, true); }));
}

[[noreturn]] void start_opengl_with_variable(const char* name, const char* value) {
  setenv(name, value, 1);
  try {
    const Engine engine({.backend = Backend::opengl});
  } catch (const Error& error) {
    std::fputs(error.what(), stderr);
    std::_Exit(error.kind() == ErrorKind::unavailable ? 1 : 2);
  }
  std::_Exit(0);
}

TEST(OpenGlDriver, AMissingOneIsAnErrorAndNoAbort) {
  if (!is_built(Backend::opengl)) GTEST_SKIP() << "the build has no OpenGL";
  // EGL looks for drivers once, so this needs a process that starts afresh.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(start_opengl_with_variable("__EGL_VENDOR_LIBRARY_FILENAMES", "/dev/null"),
              testing::ExitedWithCode(1), "no EGL driver");
}

}  // namespace
}  // namespace daedal::test

// What the OpenGL device makes of a driver that reports a reset.
#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include "render/gpu/opengl/opengl.hpp"
#include "render/gpu/stage.hpp"
#include "support/replaced.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

bool is_resetting = false;

// As Mesa does, it says so once.
GLenum reset_status() {
  return std::exchange(is_resetting, false) ? GL_INNOCENT_CONTEXT_RESET : GL_NO_ERROR;
}

TEST(OpenGlReset, LosesTheDeviceForGoodAtTheNextCallThatAsks) {
  const Replaced core(epoxy_glGetGraphicsResetStatus, reset_status);
  const Replaced extension(epoxy_glGetGraphicsResetStatusARB, reset_status);
  const std::unique_ptr<gpu::Device> device = gpu::opengl::make_device(nullptr);
  {
    const gpu::DeviceScope scope(*device);
    if (!epoxy_has_gl_extension("GL_ARB_robustness")) GTEST_SKIP() << "the driver cannot tell";
    device->submit();
    is_resetting = true;
    EXPECT_THROW(device->submit(), DeviceLost);
  }
  EXPECT_THROW(device->acquire(), DeviceLost);
  EXPECT_EQ(eglGetCurrentContext(), EGL_NO_CONTEXT);
}

TEST(OpenGlReset, IsSomethingThatTheContextAsksToHearOf) {
  const std::unique_ptr<gpu::Device> device = gpu::opengl::make_device(nullptr);
  const gpu::DeviceScope scope(*device);
  if (!epoxy_has_egl_extension(eglGetCurrentDisplay(), "EGL_EXT_create_context_robustness")) {
    GTEST_SKIP() << "the driver cannot tell";
  }
  GLint strategy = 0;
  glGetIntegerv(GL_RESET_NOTIFICATION_STRATEGY, &strategy);
  EXPECT_EQ(strategy, GL_LOSE_CONTEXT_ON_RESET);
}

TEST(OpenGlReset, AContextThatEglCallsLostIsALostDevice) {
  const std::unique_ptr<gpu::Device> device = gpu::opengl::make_device(nullptr);
  const Replaced binding(epoxy_eglMakeCurrent, [](auto...) -> EGLBoolean { return EGL_FALSE; });
  const Replaced error(epoxy_eglGetError, []() -> EGLint { return EGL_CONTEXT_LOST; });
  EXPECT_THROW(device->acquire(), DeviceLost);
}

}  // namespace
}  // namespace daedal::test

// Finding a driver and getting a context from it. Epoxy aborts when a library or function is
// missing, so each is checked for before its first use.
#include "render/gpu/opengl/context.hpp"

#include <epoxy/egl.h>

#include <array>
#include <vector>

#include "core/fail.hpp"
#include "platform/shared_library.hpp"
#include "render/device_lost.hpp"

namespace daedal::gpu::opengl {
namespace {

class WindowContext final : public Context {
 public:
  explicit WindowContext(WindowSurface& window) : window_(window) {}

  // It could when it was made, so whatever the cause, a new one is the cure.
  void make_current() override {
    try {
      window_.make_gl_current();
    } catch (const Error& error) {
      throw DeviceLost(error.what());
    }
  }

  void release() noexcept override { window_.release_gl(); }
  void swap_buffers() override { window_.swap_gl_buffers(); }

 private:
  WindowSurface& window_;
};

// It never terminates its display, which EGL shares with everything else in the process.
class HeadlessContext final : public Context {
 public:
  HeadlessContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
  ~HeadlessContext() override { eglDestroyContext(display_, context_); }

  void make_current() override {
    eglBindAPI(EGL_OPENGL_API);  // Each thread has its own.
    if (eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_TRUE) return;
    const EGLint error = eglGetError();
    if (error == EGL_CONTEXT_LOST) throw DeviceLost("the OpenGL context is lost");
    fail(ErrorKind::unavailable, "cannot use the OpenGL context: EGL error {:#x}", error);
  }

  void release() noexcept override {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  }

  void swap_buffers() override {
    fail(ErrorKind::invalid_argument, "this OpenGL context belongs to no window");
  }

 private:
  EGLDisplay display_;
  EGLContext context_;
};

bool has_client_extension(const char* name) {
  return epoxy_has_egl_extension(EGL_NO_DISPLAY, name);
}

// Each device, GPUs before software, and then whatever Mesa picks by itself.
std::vector<EGLDisplay> headless_displays() {
  std::vector<EGLDisplay> displays;
  if (!has_client_extension("EGL_EXT_platform_base")) return displays;
  if (has_client_extension("EGL_EXT_platform_device") &&
      has_client_extension("EGL_EXT_device_enumeration")) {
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    eglQueryDevicesEXT(devices.size(), devices.data(), &count);
    for (EGLint index = 0; index < count; ++index) {
      displays.push_back(
          eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(index), nullptr));
    }
  }
  if (has_client_extension("EGL_MESA_platform_surfaceless")) {
    displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
  }
  return displays;
}

EGLContext try_create_context(EGLDisplay display) {
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
      !epoxy_has_egl_extension(display, "EGL_KHR_surfaceless_context") ||
      eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
    return EGL_NO_CONTEXT;
  }
  // clang-format off
  constexpr std::array config_attributes{
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT,
      EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
      EGL_NONE};
  constexpr std::array context_attributes{
      EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET,
      EGL_CONTEXT_MAJOR_VERSION, 3,
      EGL_CONTEXT_MINOR_VERSION, 3,
      EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
      EGL_NONE};
  // clang-format on
  EGLConfig config = nullptr;
  EGLint config_count = 0;
  eglChooseConfig(display, config_attributes.data(), &config, 1, &config_count);
  if (config_count == 0) return EGL_NO_CONTEXT;
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, context_attributes.data());
  if (context != EGL_NO_CONTEXT) return context;
  // Not every driver can tell of a reset, so this leaves out the first attribute.
  return eglCreateContext(display, config, EGL_NO_CONTEXT, &context_attributes[2]);
}

std::unique_ptr<Context> make_headless_context() {
  if (!can_load_library("libEGL.so.1")) {
    fail(ErrorKind::unavailable, "OpenGL cannot start: libEGL.so.1 is not installed");
  }
  for (EGLDisplay display : headless_displays()) {
    if (EGLContext context = try_create_context(display); context != EGL_NO_CONTEXT) {
      return std::make_unique<HeadlessContext>(display, context);
    }
  }
  fail(ErrorKind::unavailable, "OpenGL cannot start: no EGL driver offers OpenGL 3.3");
}

}  // namespace

std::unique_ptr<Context> make_context(WindowSurface* window) {
  if (!can_load_library("libGL.so.1") && !can_load_library("libOpenGL.so.0")) {
    fail(ErrorKind::unavailable, "OpenGL cannot start: libGL.so.1 is not installed");
  }
  if (window != nullptr) return std::make_unique<WindowContext>(*window);
  return make_headless_context();
}

}  // namespace daedal::gpu::opengl

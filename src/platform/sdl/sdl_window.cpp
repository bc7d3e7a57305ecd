// Opening an SDL window, taking its events and putting pictures in it.
#include "platform/sdl/sdl_window.hpp"

#include <SDL.h>
#include <SDL_vulkan.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <string>

#include "core/fail.hpp"

namespace daedal {
namespace {

constexpr double usual_refresh_rate = 60.0;

[[noreturn]] void fail_to(std::string_view action) {
  fail(ErrorKind::unavailable, "cannot {}: {}", action, SDL_GetError());
}

SDL_Window* create_window(const WindowDesc& desc, SurfaceKind kind) {
  Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  if (kind == SurfaceKind::opengl) {
    flags |= SDL_WINDOW_OPENGL;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
      SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);  // Frames arrive finished.
  }
  if (kind == SurfaceKind::vulkan) flags |= SDL_WINDOW_VULKAN;
  SDL_Window* window =
      SDL_CreateWindow(std::string(desc.title).c_str(), SDL_WINDOWPOS_UNDEFINED,
                       SDL_WINDOWPOS_UNDEFINED, desc.size.width, desc.size.height, flags);
  if (window == nullptr) {
    if (kind == SurfaceKind::memory) fail_to("open a window");
    fail_to(kind == SurfaceKind::opengl ? "open a window for OpenGL" : "open a window for Vulkan");
  }
  return window;
}

// Null if the event is for no window, or for one that has gone.
SDL_Window* window_of(const SDL_Event& event) {
  // clang-format off
  switch (event.type) {
    case SDL_WINDOWEVENT: return SDL_GetWindowFromID(event.window.windowID);
    case SDL_KEYDOWN: case SDL_KEYUP: return SDL_GetWindowFromID(event.key.windowID);
    case SDL_MOUSEMOTION: return SDL_GetWindowFromID(event.motion.windowID);
    case SDL_MOUSEWHEEL: return SDL_GetWindowFromID(event.wheel.windowID);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return SDL_GetWindowFromID(event.button.windowID);
    default: return nullptr;
  }
  // clang-format on
}

// For the layout that nearly every desktop has. It vectorises, which SDL's converter does not.
void copy_swapping_red_and_blue(const Image& image, Size size, const SDL_Surface& surface) {
  for (int y = 0; y < size.height; ++y) {
    const Pixel* from = &image.at(0, y);
    auto* to = static_cast<Uint32*>(surface.pixels) + y * (surface.pitch / sizeof(Uint32));
    for (int x = 0; x < size.width; ++x) {
      Uint32 bits = 0;
      std::memcpy(&bits, &from[x], sizeof bits);
      to[x] = (bits & 0xFF00FF00U) | std::rotl(bits & 0x00FF00FFU, 16);
    }
  }
}

}  // namespace

SdlWindow::SdlWindow(const WindowDesc& desc, SurfaceKind kind)
    : window_(create_window(desc, kind), SDL_DestroyWindow),
      gl_context_(nullptr, SDL_GL_DeleteContext) {
  if (kind == SurfaceKind::opengl) create_gl_context();
}

SdlWindow::~SdlWindow() {
  if (is_mouse_captured_) SDL_SetRelativeMouseMode(SDL_FALSE);
}

void SdlWindow::create_gl_context() {
  gl_context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!gl_context_) fail_to("start OpenGL 3.3 in a window");
  SDL_GL_SetSwapInterval(1);  // Where the driver refuses, frames may tear but still show.
  release_gl();
}

void SdlWindow::reveal() { SDL_ShowWindow(window_.get()); }

Input SdlWindow::poll() {
  SDL_PumpEvents();
  // All windows share one queue, so each takes out only its own events.
  const auto is_left_in_queue = [](void* self, SDL_Event* event) {
    return static_cast<SdlWindow*>(self)->handle(*event) ? 0 : 1;
  };
  SDL_FilterEvents(is_left_in_queue, this);
  follow_mouse_capture();
  return input_.take();
}

bool SdlWindow::handle(const SDL_Event& event) {
  const SDL_Window* addressee = window_of(event);
  if (addressee != nullptr && addressee != window_.get()) return false;
  if (event.type == SDL_QUIT) close();
  if (addressee == nullptr) return true;
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) close();
  input_.handle(event);
  return true;
}

void SdlWindow::set_title(std::string_view title) {
  SDL_SetWindowTitle(window_.get(), std::string(title).c_str());
}

void SdlWindow::set_fullscreen(bool fullscreen) {
  if (SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0) {
    fail_to("switch between a window and the full screen");
  }
  input_.ignore_next_motion();
}

void SdlWindow::set_mouse_captured(bool captured) {
  if (captured == is_mouse_captured_) return;
  is_mouse_captured_ = captured;
  follow_mouse_capture();
}

// SDL has one mode for all windows, so the focused one decides it.
void SdlWindow::follow_mouse_capture() {
  const SDL_bool wanted = is_mouse_captured_ ? SDL_TRUE : SDL_FALSE;
  if (!is_focused() || SDL_GetRelativeMouseMode() == wanted) return;
  SDL_SetRelativeMouseMode(wanted);
  input_.ignore_next_motion();
}

bool SdlWindow::is_focused() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

bool SdlWindow::is_minimized() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool SdlWindow::is_fullscreen() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

Size SdlWindow::size() const {
  Size pixels;
  SDL_GetWindowSizeInPixels(window_.get(), &pixels.width, &pixels.height);
  return {std::clamp(pixels.width, 1, max_image_side),
          std::clamp(pixels.height, 1, max_image_side)};
}

double SdlWindow::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

void SdlWindow::show(const Image& image) {
  const SDL_Surface* surface = SDL_GetWindowSurface(window_.get());
  if (surface == nullptr) fail_to("draw in the window");
  // The two differ while a resize is under way.
  const Size shared{std::min(image.size().width, surface->w),
                    std::min(image.size().height, surface->h)};
  const Uint32 format = surface->format->format;
  if (std::endian::native == std::endian::little &&
      (format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888)) {
    copy_swapping_red_and_blue(image, shared, *surface);
  } else if (SDL_ConvertPixels(shared.width, shared.height, SDL_PIXELFORMAT_RGBA32,
                               image.pixels().data(), image.size().width * int{sizeof(Pixel)},
                               format, surface->pixels, surface->pitch) != 0) {
    fail_to("convert a picture for the window");
  }
  if (SDL_UpdateWindowSurface(window_.get()) != 0) fail_to("show a picture in the window");
}

void SdlWindow::make_gl_current() {
  if (SDL_GL_MakeCurrent(window_.get(), gl_context_.get()) != 0) {
    fail_to("use the window's OpenGL context");
  }
}

void SdlWindow::release_gl() noexcept { SDL_GL_MakeCurrent(window_.get(), nullptr); }

void SdlWindow::swap_gl_buffers() { SDL_GL_SwapWindow(window_.get()); }

VkSurfaceKHR_T* SdlWindow::create_vulkan_surface(VkInstance_T* instance) {
  VkSurfaceKHR surface = nullptr;
  if (SDL_Vulkan_CreateSurface(window_.get(), instance, &surface) != SDL_TRUE) {
    fail_to("start Vulkan in a window");
  }
  return surface;
}

}  // namespace daedal

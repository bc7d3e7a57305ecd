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

SDL_Window* create_window(const std::string& title, Size size, SurfaceKind kind) {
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
  SDL_Window* window = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_UNDEFINED,
                                        SDL_WINDOWPOS_UNDEFINED, size.width, size.height, flags);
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
void copy_swapping_red_and_blue(const Image& image, const SDL_Surface& surface) {
  const Size size = image.size();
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

// The surface has the image's size.
void copy_to_surface(const Image& image, const SDL_Surface& surface) {
  const auto [width, height] = image.size();
  const Uint32 format = surface.format->format;
  if (std::endian::native == std::endian::little &&
      (format == SDL_PIXELFORMAT_XRGB8888 || format == SDL_PIXELFORMAT_ARGB8888)) {
    copy_swapping_red_and_blue(image, surface);
  } else if (SDL_ConvertPixels(width, height, SDL_PIXELFORMAT_RGBA32, image.pixels().data(),
                               width * int{sizeof(Pixel)}, format, surface.pixels,
                               surface.pitch) != 0) {
    fail_to("convert a picture for the window");
  }
}

Size desktop_size_around(SDL_Window* window) {
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
  return {mode.w, mode.h};
}

}  // namespace

SdlWindow::SdlWindow(const std::string& title, Size size, SurfaceKind kind)
    : window_(create_window(title, size, kind), SDL_DestroyWindow),
      gl_context_(nullptr, SDL_GL_DeleteContext),
      unscaled_(nullptr, SDL_FreeSurface),
      usual_area_{.size = size} {
  if (kind == SurfaceKind::opengl) create_gl_context();
}

SdlWindow::~SdlWindow() {
  if (is_mouse_captured_) SDL_SetRelativeMouseMode(SDL_FALSE);
}

void SdlWindow::create_gl_context() {
  // Only the first kind of context says when it is lost, and not every driver has it.
  for (const int on_reset :
       {SDL_GL_CONTEXT_RESET_LOSE_CONTEXT, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION}) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, on_reset);
    if (!gl_context_) gl_context_.reset(SDL_GL_CreateContext(window_.get()));
  }
  if (!gl_context_) fail_to("start OpenGL 3.3 in a window");
  SDL_GL_SetSwapInterval(1);  // Where the driver refuses, frames may tear but still show.
  release_gl();
}

void SdlWindow::reveal() {
  SDL_ShowWindow(window_.get());
  note_usual_area();
}

void SdlWindow::take_over(std::unique_ptr<SdlWindow> other) {
  other->take_events();
  const Uint32 flags = SDL_GetWindowFlags(other->window_.get());
  const Size resolution = other->fullscreen_resolution_;
  const Area area = other->usual_area_;
  set_title(SDL_GetWindowTitle(other->window_.get()));
  input_ = other->input_;
  input_.change_window();
  is_open_ = other->is_open_;
  is_mouse_captured_ = other->is_mouse_captured_;
  other.reset();  // First, so that it gives up its display mode.

  SDL_Window* window = window_.get();
  SDL_SetWindowSize(window, area.size.width, area.size.height);
  SDL_SetWindowPosition(window, area.left, area.top);
  SDL_ShowWindow(window);
  // The desktop may have put its frame there instead, whose width SDL learns from an event.
  SDL_PumpEvents();
  SDL_SetWindowPosition(window, area.left, area.top);
  usual_area_ = area;
  if ((flags & SDL_WINDOW_MAXIMIZED) != 0) SDL_MaximizeWindow(window);
  if ((flags & SDL_WINDOW_INPUT_FOCUS) != 0) SDL_RaiseWindow(window);
  if ((flags & SDL_WINDOW_FULLSCREEN) != 0) set_fullscreen(true, resolution);
  if ((flags & SDL_WINDOW_MINIMIZED) != 0) SDL_MinimizeWindow(window);
}

void SdlWindow::note_usual_area() {
  constexpr Uint32 unusual = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
  Area area;
  SDL_GetWindowPosition(window_.get(), &area.left, &area.top);
  SDL_GetWindowSize(window_.get(), &area.size.width, &area.size.height);
  // The desktop takes a moment to shrink a window that has left the full screen.
  const bool is_shrinking =
      area.size != usual_area_.size &&
      (area.size == desktop_size_around(window_.get()) || area.size == fullscreen_resolution_);
  if ((SDL_GetWindowFlags(window_.get()) & unusual) == 0 && !is_shrinking) usual_area_ = area;
}

Input SdlWindow::poll() {
  take_events();
  follow_mouse_capture();
  Input input = input_.take();
  input.pointer = in_picture(input.pointer);
  return input;
}

glm::vec2 SdlWindow::in_picture(glm::vec2 place) const {
  glm::ivec2 units;
  SDL_GetWindowSize(window_.get(), &units.x, &units.y);
  const Size pixels = surface_size();
  const Area area = fitted_area(size(), pixels);
  const glm::vec2 pixel =
      (place + 0.5F) * glm::vec2(pixels.width, pixels.height) / glm::vec2(glm::max(units, 1));
  return (pixel - glm::vec2(area.left, area.top)) * glm::vec2(size().width, size().height) /
         glm::vec2(area.size.width, area.size.height);
}

void SdlWindow::take_events() {
  SDL_PumpEvents();
  // All windows share one queue, so each takes out only its own events.
  const auto is_left_in_queue = [](void* self, SDL_Event* event) {
    return static_cast<SdlWindow*>(self)->handle(*event) ? 0 : 1;
  };
  SDL_FilterEvents(is_left_in_queue, this);
  note_usual_area();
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

bool SdlWindow::try_display_mode(Size resolution) {
  SDL_Window* window = window_.get();
  if (resolution == Size{} || resolution == desktop_size_around(window)) return false;
  const SDL_DisplayMode wanted{0, resolution.width, resolution.height, 0, nullptr};
  SDL_DisplayMode mode{};
  return SDL_GetClosestDisplayMode(SDL_GetWindowDisplayIndex(window), &wanted, &mode) != nullptr &&
         Size{mode.w, mode.h} == resolution && SDL_SetWindowDisplayMode(window, &mode) == 0 &&
         SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN) == 0;
}

void SdlWindow::set_fullscreen(bool fullscreen, Size resolution) {
  if (!(fullscreen && try_display_mode(resolution)) &&
      SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0) {
    fail_to("switch between a window and the full screen");
  }
  if (fullscreen) fullscreen_resolution_ = resolution;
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
  return is_fullscreen() && fullscreen_resolution_ != Size{} ? fullscreen_resolution_
                                                             : surface_size();
}

float SdlWindow::scale() const {
  Size units;
  SDL_GetWindowSize(window_.get(), &units.width, &units.height);
  // Another mode of the display fills the same screen as the desktop's.
  SDL_DisplayMode mode{};
  if (is_fullscreen() &&
      SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode) == 0) {
    units = {mode.w, mode.h};
  }
  const glm::vec2 pixels_per_unit = glm::vec2(size().width, size().height) /
                                    glm::vec2(std::max(units.width, 1), std::max(units.height, 1));
  return std::max(std::max(pixels_per_unit.x, pixels_per_unit.y) * desktop_scale_, 1.0F);
}

Size SdlWindow::surface_size() const {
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
  SDL_Surface* surface = SDL_GetWindowSurface(window_.get());
  if (surface == nullptr) fail_to("draw in the window");
  if (image.size() == Size{surface->w, surface->h}) {
    copy_to_surface(image, *surface);
  } else {
    show_scaled(image, *surface);
  }
  if (SDL_UpdateWindowSurface(window_.get()) != 0) fail_to("show a picture in the window");
}

void SdlWindow::show_scaled(const Image& image, SDL_Surface& surface) {
  const Size size = image.size();
  if (!unscaled_ || size != Size{unscaled_->w, unscaled_->h}) {
    unscaled_.reset(
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 0, surface.format->format));
    if (!unscaled_) fail_to("scale a picture for the window");
  }
  copy_to_surface(image, *unscaled_);
  const Area area = fitted_area(size, {surface.w, surface.h});
  const SDL_Rect place{area.left, area.top, area.size.width, area.size.height};
  SDL_FillRect(&surface, nullptr, SDL_MapRGB(surface.format, 0, 0, 0));
  // SDL filters only pixels of four bytes.
  if (SDL_SoftStretchLinear(unscaled_.get(), nullptr, &surface, &place) != 0 &&
      SDL_SoftStretch(unscaled_.get(), nullptr, &surface, &place) != 0) {
    fail_to("scale a picture for the window");
  }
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

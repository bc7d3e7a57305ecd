// SDL 2 does not pass X's setting on, so this asks the library that SDL has loaded.
#include "platform/sdl/desktop_scale.hpp"

#include <SDL.h>

#include <algorithm>
#include <memory>
#include <string_view>

namespace daedal {
namespace {

constexpr float ordinary_dots_per_inch = 96;
constexpr float max_desktop_scale = 8;

template <typename Function>
Function* find_function(void* library, const char* name) {
  return reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
}

}  // namespace

float desktop_scale() {
  if (SDL_GetCurrentVideoDriver() != std::string_view("x11")) return 1;
  const std::unique_ptr<void, void (*)(void*)> xlib(SDL_LoadObject("libX11.so.6"),
                                                    SDL_UnloadObject);
  if (!xlib) return 1;
  auto* open_display = find_function<void*(const char*)>(xlib.get(), "XOpenDisplay");
  auto* close_display = find_function<int(void*)>(xlib.get(), "XCloseDisplay");
  auto* find_setting =
      find_function<char*(void*, const char*, const char*)>(xlib.get(), "XGetDefault");

  const std::unique_ptr<void, int (*)(void*)> display(open_display(nullptr), close_display);
  const char* setting = display ? find_setting(display.get(), "Xft", "dpi") : nullptr;
  if (setting == nullptr) return 1;
  return std::clamp(static_cast<float>(SDL_atoi(setting)) / ordinary_dots_per_inch, 1.0F,
                    max_desktop_scale);
}

}  // namespace daedal

// Starting SDL's video on a real display. The user's environment overrides every hint set here.
#include "platform/sdl/video.hpp"

#include <SDL.h>

#include <string>

#include "core/fail.hpp"

namespace daedal {
namespace {

// Left alone, SDL goes on to take over the console, and complains of each desktop that is absent.
void limit_to_running_desktops() {
#ifdef __linux__
  const auto is_set = [](const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
  };
  if (is_set("SDL_VIDEODRIVER")) return;
  const bool has_x11 = is_set("DISPLAY");
  const bool has_wayland = is_set("WAYLAND_DISPLAY");
  if (!has_x11 && !has_wayland) {
    fail(ErrorKind::unavailable, "there is no display: DISPLAY and WAYLAND_DISPLAY are not set");
  }
  SDL_SetHint(SDL_HINT_VIDEODRIVER, !has_wayland ? "x11" : has_x11 ? "x11,wayland" : "wayland");
#endif
}

}  // namespace

SdlVideo::SdlVideo() {
  limit_to_running_desktops();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    fail(ErrorKind::unavailable, "there is no display: {}", SDL_GetError());
  }

  const std::string driver = SDL_GetCurrentVideoDriver();
  if (driver == "offscreen" || driver == "dummy" || driver == "evdev") {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    fail(ErrorKind::unavailable, "there is no display: SDL's {} driver shows nothing", driver);
  }
  // X takes pixels through shared memory. SDL would send them through OpenGL, even a software one.
  if (driver == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  // An input method would swallow keys.
  SDL_StopTextInput();
}

SdlVideo::~SdlVideo() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

}  // namespace daedal

// Takes the window loop's place in a build without DAEDAL_WINDOW.
#include "window_loop.hpp"

namespace daedal::app {

std::optional<std::string> run_window_loop(const Drawing& /*drawing*/) {
  return "this build has no windows";
}

}  // namespace daedal::app

// Choosing between a window and files.
#include "subject.hpp"

#include <fmt/core.h>

#include "frame_loop.hpp"
#include "platform/console.hpp"
#include "window_loop.hpp"

namespace daedal::app {

void show(const Drawing& drawing) {
  // Until here there was nothing for Ctrl-C to clean up.
  defer_interrupts();
  if (!drawing.options.wants_window()) return run_frame_loop(drawing, drawing.options.output);

  if (const std::optional<std::string> reason = run_window_loop(drawing)) {
    const std::string name = unused_picture_name(drawing.command).string();
    fmt::print(stderr, "daedal: {}\n", *reason);
    run_frame_loop(drawing, OutputName(name));
    if (!interrupted()) fmt::print(stderr, "daedal: wrote {} instead of opening a window\n", name);
  }
}

}  // namespace daedal::app

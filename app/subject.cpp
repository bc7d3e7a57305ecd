// Choosing between a window and files.
#include "subject.hpp"

#include <fmt/core.h>

#include "frame_loop.hpp"
#include "platform/console.hpp"
#include "window_loop.hpp"

namespace daedal::app {

View Drawing::prepare_frame(Size size, float blend) const {
  View view = subject.prepare_frame(options, size, blend);
  view.tone_mapping = options.tone_mapping;
  // A window may have left `trace` since it began.
  const bool takes_any = engine.info().backend == Backend::trace;
  view.samples = takes_any || options.samples == 1 ? options.samples : 4;
  view.reflection_depth = options.reflection_depth;
  view.anisotropy = options.anisotropy;
  view.transparent = options.transparent;
  view.effect = effect.sized_for(subject.size_in_metres());
  options.post.apply_to(view);
  return view;
}

Shown show(const Drawing& drawing) {
  // Until here there was nothing for Ctrl-C to clean up.
  defer_interrupts();
  if (!drawing.options.wants_window()) {
    run_frame_loop(drawing, drawing.options.output);
    return Shown::in_files;
  }

  const std::optional<std::string> reason = run_window_loop(drawing);
  if (!reason) return Shown::in_window;
  const std::string name = unused_picture_name(drawing.command).string();
  fmt::print(stderr, "daedal: {}\n", *reason);
  run_frame_loop(drawing, OutputName(name));
  if (!interrupted()) fmt::print(stderr, "daedal: wrote {} instead of opening a window\n", name);
  return Shown::in_files;
}

}  // namespace daedal::app

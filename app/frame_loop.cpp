// The headless loop: advance, draw, read, write.
#include "frame_loop.hpp"

#include <chrono>

#include "picture_output.hpp"
#include "platform/console.hpp"
#include "progress_bar.hpp"
#include "stats.hpp"

namespace daedal::app {
namespace {

using Clock = std::chrono::steady_clock;

struct Frame {
  const Image& picture;
  FrameStats stats;
};

Frame draw(const Drawing& drawing, Target target) {
  const View view = drawing.subject.prepare_frame(drawing.options, drawing.options.resolution, 1);
  const FrameStats stats = drawing.engine.render(drawing.subject.scene(), view, target);
  return {drawing.engine.read(target), stats};
}

// Draws the frames from `first` on.
Measurements draw_frames(const Drawing& drawing, int first, PictureOutput& pictures) {
  const Timeline& timeline = drawing.options.timeline;
  const Target target = drawing.engine.create(TargetDesc{.size = drawing.options.resolution});
  // A first drawing uploads and compiles, which the timings must leave out.
  if (!drawing.options.stats.empty()) draw(drawing, target);

  Measurements measurements;
  ProgressBar progress(timeline.frame_count() - first);
  double now = timeline.start;
  for (int index = first; index < timeline.frame_count() && !interrupted(); ++index) {
    const Clock::time_point began = Clock::now();
    drawing.subject.advance(timeline.time_of(index) - now);
    now = timeline.time_of(index);
    const Frame frame = draw(drawing, target);
    const std::chrono::duration<double, std::milli> took = Clock::now() - began;
    measurements.frame_ms.push_back(took.count());
    measurements.last_frame = frame.stats;
    pictures.add(index, frame.picture);
    progress.step();
  }
  if (!interrupted()) pictures.finish();
  drawing.engine.destroy(target);
  return measurements;
}

}  // namespace

void run_frame_loop(const Drawing& drawing, const std::optional<OutputName>& output) {
  const DrawOptions& options = drawing.options;
  const int last = options.timeline.frame_count() - 1;
  const bool wants_stats = !options.stats.empty();

  if (output || wants_stats) {
    PictureOutput pictures(output, drawing.model, options);
    const int first = wants_stats || pictures.wants_every_frame() ? 0 : last;
    const Measurements measurements = draw_frames(drawing, first, pictures);
    if (wants_stats && !interrupted())
      write_result(options.stats, stats_json(drawing, measurements));
  } else {
    drawing.subject.advance(options.timeline.time_of(last) - options.timeline.start);
  }
  if (!options.save.empty() && !interrupted()) write_result(options.save, drawing.subject.saved());
}

}  // namespace daedal::app

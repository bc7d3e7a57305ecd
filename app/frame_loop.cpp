// The headless loop: advance, draw, read, write.
#include "frame_loop.hpp"

#include <algorithm>
#include <chrono>

#include "display/display.hpp"
#include "ground_truth_output.hpp"
#include "picture_output.hpp"
#include "platform/console.hpp"
#include "progress_bar.hpp"
#include "reference.hpp"
#include "stats.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::app {
namespace {

using Clock = std::chrono::steady_clock;

struct Frame {
  View view;
  FrameStats stats;
  const Image& picture;
  const GroundTruth& truth;
};

// For motion blur, the subject runs this share of a frame ahead of the picture.
constexpr double frames_ahead = 0.25;

Frame draw(const Drawing& drawing, Target target, std::optional<Display>& display) {
  const float blend = drawing.options.post.blurs_motion() ? 0 : 1;
  const Size size = drawing.options.resolution;
  View view = drawing.prepare_moving_frame(size, blend, frames_ahead);
  if (display) view.overlay = display->prepare_for_file(size);
  const FrameStats stats = drawing.engine.render(drawing.subject.scene(), view, target);
  return {view, stats, drawing.engine.read(target), drawing.engine.read_ground_truth(target)};
}

bool shows_anything(const GroundTruth& truth) {
  const auto has_values = [](const auto& values) {
    return std::ranges::any_of(values, [](auto value) { return value != decltype(value){}; });
  };
  return has_values(truth.depth) || has_values(truth.ids) || has_values(truth.normals);
}

// Draws the frames that anything needs, and writes their pictures and arrays.
Measurements draw_frames(const Drawing& drawing, Target target, PictureOutput& pictures) {
  const DrawOptions& options = drawing.options;
  const Timeline& timeline = options.timeline;
  const int first = options.stats || options.writes_every_frame() ? 0 : timeline.frame_count() - 1;
  std::optional<Display> display;
  if (options.overlay.value_or(false)) display.emplace(drawing, true);
  // A first drawing uploads and compiles, which the timings must leave out.
  if (options.stats) draw(drawing, target, display);

  Measurements measurements;
  ProgressBar progress(timeline.frame_count() - first);
  double now = timeline.start;
  for (int index = first; index < timeline.frame_count() && !interrupted(); ++index) {
    const Clock::time_point began = Clock::now();
    drawing.subject.advance(timeline.time_of(index) - now);
    now = timeline.time_of(index);
    if (options.post.blurs_motion()) {
      drawing.subject.advance(frames_ahead / timeline.frames_per_second());
      now += frames_ahead / timeline.frames_per_second();
    }
    const Frame frame = draw(drawing, target, display);
    const std::chrono::duration<double, std::milli> took = Clock::now() - began;
    measurements.frame_ms.push_back(took.count());
    measurements.last_frame = frame.stats;
    if (options.output || !shows_anything(frame.truth))
      drawing.subject.review(frame.picture, frame.view);
    pictures.add(index, frame.picture);
    write_ground_truth(frame.truth, options, index, drawing.model);
    progress.step();
  }
  if (!interrupted()) pictures.finish();
  return measurements;
}

void save_if_asked(const Drawing& drawing, int frame) {
  const std::optional<FilePattern>& file = drawing.options.save;
  if (file && !interrupted()) drawing.subject.save(file->expand(frame, drawing.model));
}

}  // namespace

void run_frame_loop(const Drawing& drawing, const std::optional<OutputName>& output) {
  const DrawOptions& options = drawing.options;
  const int last = options.timeline.frame_count() - 1;
  if (!output && !options.wants_frames()) {
    drawing.subject.advance(options.timeline.time_of(last) - options.timeline.start);
    return save_if_asked(drawing, last);
  }

  PictureOutput pictures(output, drawing.model, options);
  toolkit::OwnedResources owned(drawing.engine);
  const Target target =
      owned.keep(drawing.engine.create(TargetDesc{.size = options.resolution,
                                                  .depth = options.depth.has_value(),
                                                  .ids = options.ids.has_value(),
                                                  .normals = options.normals.has_value()}));
  const Measurements measurements = draw_frames(drawing, target, pictures);
  if (options.stats && !interrupted()) {
    write_result(options.stats->expand(last, drawing.model), stats_json(drawing, measurements));
  }
  save_if_asked(drawing, last);
  if (options.reference && !interrupted()) {
    compare_with_reference(drawing.engine.read(target), options, last, drawing.model);
  }
}

}  // namespace daedal::app

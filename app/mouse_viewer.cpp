#include "mouse_viewer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace daedal::app {
namespace {

constexpr glm::vec3 arena_background{0.07F, 0.08F, 0.1F};  // sRGB.
constexpr double slowest_replay = 1.0 / 16;
constexpr double fastest_replay = 1024;

// Behind and above the mouse, along its mean heading around this moment, so that turns are gentle.
studio::Shot chase_shot(const micromouse::Replay& replay, double seconds, Camera lens) {
  constexpr int taps = 48;
  constexpr double window = 2.4;  // Seconds.
  constexpr float elevation = 0.75F;
  constexpr float distance = 7.0F;
  float heading = replay.pose_at(seconds - window / 2).heading;
  float mean_heading = 0;
  for (int tap = 0; tap < taps; ++tap) {
    const float share = (static_cast<float>(tap) + 0.5F) / taps;
    const float next = replay.pose_at(seconds + (share - 0.5) * window).heading;
    heading = maze::blended_angle(next, heading, 0);  // Counting whole turns too.
    mean_heading += heading * (1 - std::abs(2 * share - 1)) * 2 / taps;
  }
  const glm::vec3 mouse = maze::to_world(replay.pose_at(seconds).position, 0);
  lens.rotation = heading_and_pitch(mean_heading, -elevation);
  lens.position = mouse + lens.rotation * glm::vec3(0, 0.3F, distance);
  return {lens, mouse};
}

}  // namespace

MouseViewer::MouseViewer(Engine& engine, std::vector<const Entry*> entries,
                         const ReplayOptions& options)
    : engine_(engine), entries_(std::move(entries)), options_(options) {
  open(0);
}

void MouseViewer::handle(const Input& input) {
  const Keys& pressed = input.pressed;
  for (const auto& [key, camera] : {std::pair{Key::k, ReplayCamera::sky},
                                    {Key::t, ReplayCamera::top},
                                    {Key::c, ReplayCamera::chase}}) {
    if (!pressed[key]) continue;
    options_.camera = camera;
    orbit_ = {};
  }
  if (pressed[Key::p] || pressed[Key::space]) paused_ = !paused_;
  if (pressed[Key::left] || pressed[Key::right]) step(pressed[Key::right]);
  if (pressed[Key::equals]) options_.speed = std::min(options_.speed * 2, fastest_replay);
  if (pressed[Key::minus]) options_.speed = std::max(options_.speed / 2, slowest_replay);
  if (pressed[Key::r]) jump_to(0);
  if (pressed[Key::enter]) jump_to(entry().recording->seconds());
  if (pressed[Key::down] != pressed[Key::up]) {
    open((shown_entry_ + (pressed[Key::down] ? 1 : entries_.size() - 1)) % entries_.size());
  }
  orbit_.handle(input, shown_shot_, shown_size_);
}

void MouseViewer::advance(double seconds) {
  before_ = now_;
  if (!paused_) now_ = std::min(now_ + seconds * options_.speed, entry().recording->seconds());
}

View MouseViewer::prepare_frame(const DrawOptions& options, Size size, float blend) {
  const double seconds = maze::blended(before_, now_, double{blend});
  arena_->show(seconds);

  const Camera lens{.view_angle = options.camera.view_angle.value_or(radians(35))};
  shown_shot_ = orbit_.apply(own_shot(seconds, lens, size));
  shown_size_ = size;
  Bounds bounds = arena_->bounds();
  bounds.max.y += 2;  // A reset lifts the mouse.
  return {.camera = place_camera(options.camera, shown_shot_.camera, bounds),
          .background = from_srgb(options.background.value_or(arena_background)),
          .shadow_map_side = 2048};
}

Readout MouseViewer::readout(const Translator& words) {
  const std::span<const micromouse::Step> done = arena_->replay().done();
  const auto all = static_cast<std::size_t>(entry().trial.motions);
  const double score = done.empty() ? micromouse::Scorecard().score() : done.back().score;
  return {{entry().file.filename().string(),
           words.translate("move {done} of {all}", {{"done", done.size()}, {"all", all}}),
           words.translate("score {score}", {{"score", fmt::format("{:g}", score)}}),
           paused_ ? words.translate("paused") : fmt::format("{:g}x", options_.speed)},
          Progress::of(done.size(), all)};
}

void MouseViewer::add_stats(nlohmann::ordered_json& stats) const {
  const maze::Cell cell = maze::cell_at(arena_->replay().pose_at(now_).position);
  stats["mouse"] = {{"moves", arena_->replay().done().size()},
                    {"cell", {cell.x, cell.y}},
                    {"seconds", entry().recording->seconds()}};
}

void MouseViewer::jump_to(double seconds) {
  before_ = now_ = std::min(seconds, entry().recording->seconds());
}

void MouseViewer::open(std::size_t index) {
  shown_entry_ = index;
  arena_ = std::make_unique<micromouse::Arena>(engine_, *entry().maze, *entry().recording,
                                               options_.shadows);
  jump_to(0);
}

// To the next or the last moment between two motions.
void MouseViewer::step(bool forwards) {
  using micromouse::Step;
  paused_ = true;
  const std::span<const Step> steps = entry().recording->steps();
  const auto step = forwards ? std::ranges::upper_bound(steps, now_, {}, &Step::ends)
                             : std::ranges::lower_bound(steps, now_, {}, &Step::ends);
  if (step != steps.end()) jump_to(forwards ? step->ends : step->begins);
}

studio::Shot MouseViewer::own_shot(double seconds, const Camera& lens, Size size) const {
  if (options_.camera == ReplayCamera::chase) return chase_shot(arena_->replay(), seconds, lens);
  const float elevation = options_.camera == ReplayCamera::top ? pi / 2 : radians(58);
  return studio::frame(arena_->bounds(),
                       {.lens = lens, .size = size, .azimuth = 0, .elevation = elevation});
}

}  // namespace daedal::app

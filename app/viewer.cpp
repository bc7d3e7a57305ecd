// Playing, turning and switching models.
#include "viewer.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "blank_picture.hpp"
#include "core/fail.hpp"
#include "view_camera.hpp"

namespace daedal::app {
namespace {

// One turn takes all the frames, so that the last leads on to the first.
double seconds_per_turn(const DrawOptions& options) {
  constexpr double leisurely = 12;
  const Timeline& timeline = options.timeline;
  return options.wants_window() ? leisurely : timeline.frame_count() / timeline.frames_per_second();
}

}  // namespace

Viewer::Viewer(Engine& engine, const ViewOptions& options, std::size_t file)
    : engine_(engine),
      options_(options),
      size_(options.draw.resolution),
      is_turning_(options.turntable) {
  open(file);
}

void Viewer::open(std::size_t file) {
  file_ = file;
  exhibit_.emplace(engine_, options_.files[file], options_);
  // Cameras and lights alone are still worth saving.
  const bool only_saves = options_.draw.save && !options_.draw.wants_frames();
  if (exhibit_->bounds().empty() && !only_saves) {
    fail(ErrorKind::bad_file, "{} has nothing to draw: there is no mesh in its scene",
         options_.files[file].string());
  }
  orbit_ = {};
  picker_ = {};
  clip_time_ = options_.draw.timeline.start;
}

// Passes over bad files. The last to be tried is the one that was showing.
void Viewer::step_file(int step) {
  const std::size_t count = options_.files.size();
  for (std::size_t tries = 1; count > 1; ++tries) {
    try {
      return open((file_ + count + step) % count);
    } catch (const Error& error) {
      if (tries == count) throw;
      warn(error.what());
    }
  }
}

void Viewer::handle(const Input& input) {
  exhibit_->follow_file();
  const Keys& pressed = input.pressed;
  if (pressed[Key::right] != pressed[Key::left]) step_file(pressed[Key::right] ? 1 : -1);
  if (pressed[Key::down] != pressed[Key::up]) {
    exhibit_->step_clip(pressed[Key::down] ? 1 : -1);
    clip_time_ = 0;
  }
  if (pressed[Key::space] || pressed[Key::p]) is_paused_ = !is_paused_;
  if (pressed[Key::t]) is_turning_ = !is_turning_;
  if (pressed[Key::enter]) {
    orbit_ = {};
    time_turning_ = 0;
  }
  orbit_.handle(input, shot(0), size_);
  picker_.handle(input, *exhibit_, shown_camera_, size_);
}

void Viewer::advance(double seconds) {
  last_step_ = is_paused_ ? 0 : seconds;
  clip_time_ += last_step_;
  if (is_turning_) time_turning_ += last_step_;
}

studio::Shot Viewer::shot(double seconds_ago) {
  const double turning = time_turning_ - (is_turning_ ? seconds_ago : 0);
  const double turns = std::fmod(turning / seconds_per_turn(options_.draw), 1.0);
  const studio::Shot chosen = choose_shot(*exhibit_, options_, size_, is_turning_ || turning > 0);
  return orbit_.apply(studio::orbit(chosen, 2 * pi * static_cast<float>(turns), 0));
}

View Viewer::prepare_frame(const DrawOptions& options, Size size, float blend) {
  const double seconds_ago = (1 - blend) * last_step_;
  size_ = size;
  exhibit_->follow_file();
  exhibit_->seek(clip_time_ - seconds_ago);
  scene().set_time(clip_time_ - seconds_ago);
  Camera camera = shot(seconds_ago).camera;
  studio::fit_planes(camera, exhibit_->bounds());
  shown_camera_ = camera;
  View view = exhibit_->studio().prepare_frame(camera);
  if (options.background) view.background = from_srgb(*options.background);
  return view;
}

bool Viewer::jumps_between(float blend, float other) const {
  const double duration = exhibit_->clip_duration();
  const auto lap = [&](float at) {
    return std::floor((clip_time_ - (1 - at) * last_step_) / duration);
  };
  return duration > 0 && lap(blend) != lap(other);
}

float Viewer::size_in_metres() const {
  return glm::distance(exhibit_->bounds().min, exhibit_->bounds().max);
}

Readout Viewer::readout(const Translator& words) {
  std::vector<std::string> phrases{exhibit_->file().filename().string()};
  const std::size_t count = options_.files.size();
  if (count > 1) phrases.back() += fmt::format(" ({}/{})", file_ + 1, count);
  if (const std::string clip = exhibit_->clip_name(); !clip.empty()) {
    // TRANSLATORS: a clip is one of a model's animations.
    phrases.push_back(words.translate("clip {name}", {{"name", clip}}));
  }
  if (!picker_.description().empty()) {
    phrases.push_back(words.translate("picked node {node}", {{"node", picker_.description()}}));
  }
  if (is_paused_) phrases.push_back(words.translate("paused"));
  return {phrases};
}

void Viewer::add_stats(nlohmann::ordered_json& stats) const {
  const auto in_file = [&](const glm::vec3& point) {
    const glm::dvec3 place = glm::dvec3(point) + glm::dvec3(exhibit_->origin());
    return nlohmann::ordered_json{place.x, place.y, place.z};
  };
  stats["model"] = {{"file", exhibit_->file().string()},
                    {"min", in_file(exhibit_->bounds().min)},
                    {"max", in_file(exhibit_->bounds().max)}};
}

void Viewer::save(const std::filesystem::path& path) const {
  engine_.resources().save(exhibit_->model(), path);
}

void Viewer::review(const Image& picture, const View& view) {
  if (has_warned_ || !is_blank(picture)) return;
  has_warned_ = true;
  warn(fmt::format("the picture of {} is blank: {}", exhibit_->file().string(),
                   why_blank(engine_, scene(), exhibit_->bounds(), view.camera, picture.size())));
}

}  // namespace daedal::app

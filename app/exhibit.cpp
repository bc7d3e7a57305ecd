// Loading a model, choosing its clip, and measuring it.
#include "exhibit.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "studio/clip_bounds.hpp"
#include "studio/shot.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

ModelOptions model_options(const ViewOptions& options, std::vector<std::filesystem::path>& assets) {
  return {.asset_root = options.asset_root,
          .scene = options.scene,
          .on_warning = warn,
          .on_asset = [&assets](const std::filesystem::path& asset) { assets.push_back(asset); }};
}

studio::StudioDesc describe_studio(Engine& engine, const ViewOptions& options) {
  const bool has_own_map = !options.hdri_file.empty();
  return {.map = has_own_map ? engine.load_environment_map(options.hdri_file) : EnvironmentMap{},
          // The user's map is all the light, but only the key light can give the shadows asked for.
          .key_light = options.draw.shadows == true || !has_own_map,
          .shadows = options.draw.shadows.value_or(true),
          .intensity = options.studio_intensity};
}

std::optional<int> choose_clip(const std::vector<Clip>& clips,
                               const std::optional<std::string>& wanted, std::string_view file) {
  if (!wanted) return clips.empty() ? std::nullopt : std::optional(0);
  const int count = static_cast<int>(clips.size());
  for (int clip = 0; clip < count; ++clip) {
    if (clips[clip].name == *wanted) return clip;
  }
  if (*wanted == "none") return std::nullopt;

  std::vector<std::string> known;
  for (int clip = 0; clip < count; ++clip) {
    if (std::to_string(clip) == *wanted) return clip;
    const std::string& name = clips[clip].name;
    known.push_back(name.empty() ? std::to_string(clip) : fmt::format("{} ({})", clip, name));
  }
  fail(ErrorKind::invalid_argument, "{} has no animation '{}'; {}", file, *wanted,
       known.empty() ? "it has none at all" : "choose " + list_of(known));
}

}  // namespace

Exhibit::Exhibit(Engine& engine, const std::filesystem::path& file, const ViewOptions& options)
    : engine_(engine),
      file_(file),
      owned_(engine),
      model_(owned_.keep(engine.load_model(file, model_options(options, assets_)))),
      desc_(engine.describe(model_)),
      studio_(engine, describe_studio(engine, options)),
      node_(studio_.scene().add(model_)),
      clip_(choose_clip(desc_.clips, options.animation, file.string())),
      wants_clip_(clip_ || !options.animation) {
  if (options.camera_index) {
    const std::size_t count = studio_.scene().cameras(node_).size();
    if (static_cast<std::size_t>(*options.camera_index) >= count) {
      fail(ErrorKind::invalid_argument, "{} has no camera {}: it has {}, counted from 0",
           file.string(), *options.camera_index, count);
    }
  }
  measure();
  bring_near_origin();
}

void Exhibit::follow_file() {
  if (times_reloaded_ == engine_.times_reloaded(model_)) return;
  times_reloaded_ = engine_.times_reloaded(model_);
  const std::vector<Clip>& clips = desc_.clips;
  if (!clip_ || *clip_ >= std::ssize(clips) || clips[*clip_].name != chosen_name_) {
    const auto namesake = std::ranges::find(clips, chosen_name_, &Clip::name);
    clip_ = static_cast<int>(namesake == clips.end() ? 0 : namesake - clips.begin());
    if (clips.empty() || !wants_clip_) clip_.reset();
  }
  const Bounds before = bounds_;
  measure();
  if (bounds_.empty()) bounds_ = before;  // The camera needs something to look at.
}

void Exhibit::step_clip(int step) {
  const int count = static_cast<int>(desc_.clips.size());
  if (count == 0) return;
  clip_ = clip_ ? (*clip_ + step + count) % count : 0;
  wants_clip_ = true;
  measure();
}

void Exhibit::seek(double time) {
  if (clip_) studio_.scene().seek(node_, time);
}

double Exhibit::clip_duration() const { return clip_ ? desc_.clips.at(*clip_).duration() : 0; }

std::optional<Camera> Exhibit::camera(int index) {
  const std::vector<Camera> cameras = studio_.scene().cameras(node_);
  return index < std::ssize(cameras) ? std::optional(cameras[index]) : std::nullopt;
}

std::string Exhibit::clip_name() const {
  if (!clip_) return {};
  return chosen_name_.empty() ? std::to_string(*clip_) : chosen_name_;
}

void Exhibit::measure() {
  Scene& scene = studio_.scene();
  if (clip_) chosen_name_ = desc_.clips[*clip_].name;
  bounds_ = clip_ ? studio::bounds_over_clip(scene, node_, desc_, *clip_) : scene.bounds(node_);
}

// Far from the origin, floats are too coarse to measure a small model or to place a camera by it.
void Exhibit::bring_near_origin() {
  constexpr double far_in_sizes = 100;
  if (bounds_.empty()) return;
  const glm::vec3 middle = studio::middle_of(bounds_);
  const double size = glm::distance(glm::dvec3(bounds_.min), glm::dvec3(bounds_.max));
  if (glm::length(glm::dvec3(middle)) <= far_in_sizes * size) return;
  origin_ = middle;
  studio_.scene().set_transform(node_, {.position = -origin_});
  measure();
}

std::string Exhibit::name_of(Node node) {
  for (const ModelNode& part : desc_.nodes) {
    if (studio_.scene().find(node_, part.name) == node) return part.name;
  }
  return {};
}

}  // namespace daedal::app

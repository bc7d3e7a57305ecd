// The replay's keys, its clock and its camera.
#include "path_viewer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <daedal/error.hpp>
#include <nlohmann/json.hpp>

namespace daedal::app {

PathViewer::PathViewer(Engine& engine, const path::Map& map, std::span<const path::Query> queries,
                       std::size_t query, const PathOptions& options)
    : queries_(queries),
      query_(query),
      options_(options),
      algorithm_(options.search.algorithm),
      searcher_(map, options.search),
      board_(engine, map),
      is_still_(!options.paused && !options.draw.timeline.frames &&
                !options.draw.timeline.has_start),
      size_(options.draw.resolution) {
  start_replay();
  PathViewer::advance(options.draw.timeline.start);
  paused_ = options.paused;
}

void PathViewer::handle(const Input& input) {
  is_still_ = false;
  const Keys& pressed = input.pressed;
  if (pressed[Key::space] || pressed[Key::p]) paused_ = !paused_;
  if (pressed[Key::right] != pressed[Key::left]) {
    paused_ = true;
    position_ = std::floor(position_);
    seek_by(pressed[Key::right] ? 1 : -1);
  }
  if (pressed[Key::r]) position_ = 0;
  if (pressed[Key::enter]) position_ = static_cast<double>(expansions_.size());
  constexpr double max_haste = 65536;
  if (pressed[Key::equals]) haste_ = std::min(2 * haste_, max_haste);
  if (pressed[Key::minus]) haste_ = std::max(haste_ / 2, 1 / max_haste);
  if (pressed[Key::down] != pressed[Key::up]) {
    query_ = (query_ + (pressed[Key::down] ? 1 : queries_.size() - 1)) % queries_.size();
    start_replay();
  }
  if (pressed[Key::tab]) choose_next_algorithm();
  orbit_.handle(input, shot(), size_);
}

void PathViewer::advance(double seconds) {
  board_.scene().advance(seconds);
  if (paused_) return;
  seek_by(seconds * haste_ * options_.speed_for(expansions_.size()));
}

View PathViewer::prepare_frame(const DrawOptions& options, Size size, float /*blend*/) {
  size_ = size;
  update_board();
  board_.set_shadows(options.shadows.value_or(true));
  Camera camera = shot().camera;
  studio::fit_planes(camera, board_.bounds());
  constexpr glm::vec3 night{0.09F, 0.1F, 0.13F};
  return {.camera = camera,
          .background = from_srgb(options.background.value_or(night)),
          .shadow_map_side = 2048};
}

float PathViewer::size_in_metres() const { return studio::radius_of(board_.bounds()); }

Readout PathViewer::readout(const Translator& words) {
  std::vector<std::string> phrases{searcher_.name()};
  if (queries_.size() > 1)
    phrases.push_back(words.translate("query {number}", {{"number", query_}}));
  // TRANSLATORS: how many cells a path search has looked at.
  phrases.push_back(words.translate("{done} of {all} expanded",
                                    {{"done", expansions_shown()}, {"all", expansions_.size()}}));
  if (expansions_shown() == expansions_.size()) {
    const std::string cost = fmt::format("{:.2f}", trace_.result.cost);
    phrases.push_back(trace_.result.found() ? words.translate("cost {cost}", {{"cost", cost}})
                                            : words.translate("no route"));
  }
  if (paused_) phrases.push_back(words.translate("paused"));
  return {phrases, Progress::of(expansions_shown(), expansions_.size())};
}

void PathViewer::add_stats(nlohmann::ordered_json& stats) const {
  stats["path"] = {{"algorithm", searcher_.name()},
                   {"query", query_},
                   {"expanded", expansions_shown()},
                   {"finished", expansions_shown() == expansions_.size()},
                   {"cost", trace_.result.cost}};
}

void PathViewer::start_replay() {
  trace_ = options_.trace_of(searcher_, queries_[query_]);
  expansions_.clear();
  for (std::size_t i = 0; i < trace_.events.size(); ++i) {
    if (trace_.events[i].kind == path::Event::Kind::expanded) expansions_.push_back(i);
  }
  painted_.reset();
  position_ = 0;
}

void PathViewer::choose_next_algorithm() {
  using path::Algorithm;
  algorithm_ = algorithm_ == Algorithm::jps_plus ? Algorithm::bfs
                                                 : Algorithm{static_cast<int>(algorithm_) + 1};
  const bool was_asked_for = algorithm_ == options_.search.algorithm;
  try {
    searcher_ = path::Searcher(searcher_.map(), was_asked_for
                                                    ? options_.search
                                                    : path::SearcherDesc{.algorithm = algorithm_});
  } catch (const Error& unsuitable) {
    warn(unsuitable.what());
    return choose_next_algorithm();
  }
  start_replay();
}

void PathViewer::seek_by(double expansions) {
  position_ = std::clamp(position_ + expansions, 0.0, static_cast<double>(expansions_.size()));
}

std::size_t PathViewer::expansions_shown() const {
  // A sum of ticks may fall a little short of the moment that it stands for.
  constexpr double rounding = 1e-6;
  return is_still_ ? expansions_.size() : static_cast<std::size_t>(position_ + rounding);
}

void PathViewer::update_board() {
  const std::size_t shown = expansions_shown();
  if (painted_ == shown) return;
  constexpr double boldness = 2;
  if (!painted_ || shown < *painted_) canvas_.emplace(searcher_.map(), trace_, 0, boldness);
  painted_ = shown;

  const bool finished = shown == expansions_.size();
  canvas_->paint_events(finished ? trace_.events.size() : expansions_[shown]);
  if (!board_.has_walls()) canvas_->paint_walls();
  if (finished) canvas_->paint_route();
  board_.show_picture(canvas_->image());

  std::optional<path::Point> current;
  if (shown > 0 && !finished) current = trace_.events[expansions_[shown - 1]].cell;
  board_.place_pins(trace_.start, trace_.goal, current);
}

studio::Shot PathViewer::shot() const {
  const CameraOptions& wanted = options_.draw.camera;
  const Camera lens{.view_angle = wanted.view_angle.value_or(radians(40))};
  studio::Shot framed = studio::frame(
      board_.bounds(), {.lens = lens, .size = size_, .azimuth = 0, .elevation = radians(56)});
  if (wanted.replaces_camera()) {
    framed.camera = place_camera(wanted, framed.camera, board_.bounds());
    framed.focal_point = wanted.focal_point.value_or(framed.focal_point);
  }
  return orbit_.apply(framed);
}

}  // namespace daedal::app

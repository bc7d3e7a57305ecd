// The flags of `daedal path`.
#pragma once

#include <algorithm>
#include <daedal/path.hpp>
#include <filesystem>
#include <optional>

#include "draw_options.hpp"

namespace daedal::app {

struct PathOptions {
  DrawOptions draw;
  std::filesystem::path map_file;
  std::filesystem::path scenario_file;
  std::optional<path::Point> from;
  std::optional<path::Point> to;
  path::MapOptions map;
  path::SearcherDesc search;
  bool smooth = false;
  // Which of the scenario's queries is drawn and saved.
  std::optional<int> query;
  bool show = false;
  bool paused = false;
  std::optional<double> speed;  // Expansions a second.

  // Whether anything is asked for that the flat picture cannot give.
  [[nodiscard]] bool wants_3d() const {
    return show || paused || speed || draw.wants_ground_truth() || draw.stats ||
           draw.writes_every_frame() || draw.timeline.frames || draw.timeline.has_start ||
           draw.camera.replaces_camera() || draw.camera.view_angle || draw.fullscreen ||
           draw.transparent || draw.background || !draw.effect.file.empty() ||
           draw.post.changes_picture() || draw.overlay.value_or(false) ||
           draw.shadows.value_or(false);
  }
  // Expansions a second. By default a search takes eight seconds, or less if it is short.
  [[nodiscard]] double speed_for(std::size_t expansions) const {
    constexpr double usual_seconds = 8;
    constexpr double least_speed = 4;
    return speed.value_or(std::max(least_speed, static_cast<double>(expansions) / usual_seconds));
  }

  // One search with its events, and its waypoints if they are asked for.
  [[nodiscard]] path::Trace trace_of(path::Searcher& searcher, const path::Query& wanted) const {
    path::Trace trace = path::record(searcher, wanted.start, wanted.goal);
    if (smooth) trace.waypoints = path::smooth(searcher.map(), trace.result.path);
    return trace;
  }
};

}  // namespace daedal::app

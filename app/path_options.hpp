// The flags of `daedal path`.
#pragma once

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
  path::SearchOptions search;
  bool smooth = false;
  // Which of the scenario's queries is drawn and saved.
  std::optional<int> query;
  bool show = false;
  bool paused = false;
  std::optional<double> speed;  // Expansions a second.

  // Whether anything is asked for that the flat picture cannot give.
  [[nodiscard]] bool wants_3d() const {
    return show || paused || speed || draw.wants_ground_truth() || draw.stats ||
           draw.writes_every_frame() || draw.timeline.frames || draw.timeline.start > 0 ||
           draw.camera.replaces_camera() || draw.fullscreen;
  }
};

// One search with its events, and its waypoints if the options ask for them.
path::Trace trace_query(path::Searcher& searcher, const path::Query& query,
                        const PathOptions& options);

}  // namespace daedal::app

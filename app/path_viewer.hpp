// Replaying a search on its board, an expansion at a time.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "drag_orbit.hpp"
#include "path/canvas.hpp"
#include "path_board.hpp"
#include "path_options.hpp"
#include "subject.hpp"

namespace daedal::app {

// The queries and the options must outlive it.
class PathViewer : public Subject {
 public:
  // It starts at the timeline's start.
  PathViewer(Engine& engine, const path::Map& map, std::span<const path::Query> queries,
             std::size_t query, const PathOptions& options);

  void handle(const Input& input) override;
  void advance(double seconds) override;
  View prepare_frame(const DrawOptions& options, Size size, float blend) override;
  Scene& scene() override { return board_.scene(); }
  [[nodiscard]] float size_in_metres() const override;
  Readout readout(const Translator& words) override;
  void add_stats(nlohmann::ordered_json& stats) const override;

 private:
  void start_replay();
  void choose_next_algorithm();
  // Moves by so many expansions, and stops at either end.
  void seek_by(double expansions);
  [[nodiscard]] std::size_t expansions_shown() const;
  void update_board();
  [[nodiscard]] studio::Shot shot() const;

  std::span<const path::Query> queries_;
  std::size_t query_;
  const PathOptions& options_;
  path::Algorithm algorithm_;
  path::Searcher searcher_;
  PathBoard board_;

  path::Trace trace_;
  std::vector<std::size_t> expansions_;  // Positions among the trace's events.
  std::optional<path::Canvas> canvas_;
  std::optional<std::size_t> painted_;  // How many expansions the board shows.

  double position_ = 0;  // In expansions.
  double haste_ = 1;     // Multiplies the speed.
  bool paused_ = false;
  // One picture of no given moment shows the finished search.
  bool is_still_;
  DragOrbit orbit_;
  Size size_;
};

}  // namespace daedal::app

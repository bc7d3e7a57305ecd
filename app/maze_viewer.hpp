// The subject of `daedal maze`: the game, and what it tells the display.
#pragma once

#include <daedal/maze.hpp>
#include <optional>

#include "subject.hpp"

namespace daedal::app {

class MazeViewer : public Subject {
 public:
  MazeViewer(Engine& engine, const maze::GameDesc& desc, std::optional<bool> solver_notes)
      : game_(engine, desc), solver_notes_(solver_notes) {}

  void handle(const Input& input) override { game_.handle(input); }
  void advance(double seconds) override { game_.advance(seconds); }
  View prepare_frame(const DrawOptions& options, Size size, float blend) override;
  Scene& scene() override { return game_.scene(); }
  // A few cells of a corridor.
  [[nodiscard]] float size_in_metres() const override { return 4; }
  [[nodiscard]] bool has_tracing_key() const override { return true; }
  [[nodiscard]] bool uses_mouse_look() const override;
  Readout readout(const Translator& words) override;
  void add_stats(nlohmann::ordered_json& stats) const override;
  void save(const std::filesystem::path& path) const override;

 private:
  Progress progress(int shortest_path, const Translator& words);
  [[nodiscard]] Bounds bounds() const;

  maze::Game game_;
  std::optional<bool> solver_notes_;
};

}  // namespace daedal::app

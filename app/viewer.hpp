// The subject of `daedal view`: one of its files at a time, and the camera on it.
#pragma once

#include <optional>

#include "drag_orbit.hpp"
#include "exhibit.hpp"
#include "picker.hpp"
#include "subject.hpp"

namespace daedal::app {

class Viewer : public Subject {
 public:
  // Opens the file at this position in the options' list, at the timeline's start.
  Viewer(Engine& engine, const ViewOptions& options, std::size_t file);

  [[nodiscard]] const Exhibit& exhibit() const { return *exhibit_; }

  void handle(const Input& input) override;
  void advance(double seconds) override;
  View prepare_frame(const DrawOptions& options, Size size, float blend) override;
  Scene& scene() override { return exhibit_->studio().scene(); }
  [[nodiscard]] float size_in_metres() const override;
  [[nodiscard]] bool jumps_between(float blend, float other) const override;

  Readout readout(const Translator& words) override;
  void add_stats(nlohmann::ordered_json& stats) const override;
  void save(const std::filesystem::path& path) const override;
  void review(const Image& picture, const View& view) override;

 private:
  void open(std::size_t file);
  void step_file(int step);
  [[nodiscard]] studio::Shot shot(double seconds_ago);

  Engine& engine_;
  const ViewOptions& options_;
  std::size_t file_ = 0;
  std::optional<Exhibit> exhibit_;
  DragOrbit orbit_;
  Picker picker_;
  Camera shown_camera_;
  Size size_;

  // Seconds.
  double clip_time_ = 0.0;
  double time_turning_ = 0.0;
  double last_step_ = 0.0;
  bool is_turning_;
  bool is_paused_ = false;
  bool has_warned_ = false;
};

}  // namespace daedal::app

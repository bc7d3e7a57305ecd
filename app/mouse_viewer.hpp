// Watching micromouse runs: the replay's clock, its cameras and its keys.
#pragma once

#include <memory>
#include <span>

#include "drag_orbit.hpp"
#include "micromouse/arena.hpp"
#include "mouse_contest.hpp"
#include "subject.hpp"

namespace daedal::app {

enum class ReplayCamera { sky, top, chase };

struct ReplayOptions {
  ReplayCamera camera = ReplayCamera::sky;
  double speed = 1.0;
  bool shadows = true;
};

class MouseViewer : public Subject {
 public:
  // It shows the first of `entries`, and keys go on to the others. All must have recordings, and
  // outlive it.
  MouseViewer(Engine& engine, std::vector<const Entry*> entries, const ReplayOptions& options);

  void handle(const Input& input) override;
  void advance(double seconds) override;
  View prepare_frame(const DrawOptions& options, Size size, float blend) override;
  Scene& scene() override { return arena_->scene(); }
  [[nodiscard]] float size_in_metres() const override { return 4; }
  Readout readout(const Translator& words) override;
  void add_stats(nlohmann::ordered_json& stats) const override;

  // To this many seconds into the run, whatever the speed.
  void jump_to(double seconds);

 private:
  [[nodiscard]] const Entry& entry() const { return *entries_[shown_entry_]; }
  void open(std::size_t index);
  void step(bool forwards);
  [[nodiscard]] studio::Shot own_shot(double seconds, const Camera& lens, Size size) const;

  Engine& engine_;
  std::vector<const Entry*> entries_;
  ReplayOptions options_;
  std::size_t shown_entry_ = 0;
  std::unique_ptr<micromouse::Arena> arena_;

  bool paused_ = false;
  double before_ = 0.0;  // Seconds into the run, before and after the last `advance`.
  double now_ = 0.0;
  DragOrbit orbit_;
  studio::Shot shown_shot_;
  Size shown_size_{1, 1};
};

}  // namespace daedal::app

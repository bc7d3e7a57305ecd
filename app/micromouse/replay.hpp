// A record of what a program did, and its playback at any moment.
#pragma once

#include <vector>

#include "maze/play/pose.hpp"
#include "micromouse/markings.hpp"
#include "micromouse/scorecard.hpp"

namespace daedal::micromouse {

// A motion, with the time that it takes at a pace that the eye can follow.
struct Step {
  Motion motion;
  double begins = 0.0;  // Seconds.
  double ends = 0.0;
  std::size_t marks_before = 0;
  float score = 0.0F;  // Once it is over.
};

class Recording {
 public:
  // Marks beyond `most_marks` show only at the end.
  Recording(Size size, std::size_t most_marks) : most_marks_(most_marks), last_markings_(size) {}

  void add(const Motion& motion, float score);
  void add(const Mark& mark);

  [[nodiscard]] std::span<const Step> steps() const { return steps_; }
  // Only those that changed something.
  [[nodiscard]] std::span<const Mark> marks() const { return marks_; }
  [[nodiscard]] const Markings& last_markings() const { return last_markings_; }
  [[nodiscard]] double seconds() const { return steps_.empty() ? 0 : steps_.back().ends; }
  [[nodiscard]] bool lacks_marks() const { return lacks_marks_; }
  [[nodiscard]] bool sets_walls() const { return sets_walls_; }

 private:
  std::size_t most_marks_;
  std::vector<Step> steps_;
  std::vector<Mark> marks_;
  Markings last_markings_;
  bool lacks_marks_ = false;
  bool sets_walls_ = false;
};

// The mouse in mid-motion.
struct MousePose {
  maze::PlanPoint position{0.5};
  float heading = 0.0F;  // Radians clockwise from north.
  float lift = 0.0F;     // Metres, while it is carried back to the start.
};

maze::PlanPoint position_of(const Stance& stance);

// The recording must outlive it.
class Replay {
 public:
  Replay(Size size, const Recording& recording) : recording_(&recording), markings_(size) {}

  // Forwards or backwards. Past the end everything stays as it was left.
  void seek(double seconds);

  [[nodiscard]] const Recording& recording() const { return *recording_; }
  // The steps that are over.
  [[nodiscard]] std::span<const Step> done() const { return recording_->steps().first(done_); }
  [[nodiscard]] const Markings& markings() const;
  [[nodiscard]] MousePose pose_at(double seconds) const;

 private:
  [[nodiscard]] std::size_t steps_done_by(double seconds) const;

  const Recording* recording_;
  Markings markings_;
  std::size_t done_ = 0;
  std::size_t marks_applied_ = 0;
};

}  // namespace daedal::micromouse

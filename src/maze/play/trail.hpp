// Where the walker has lately been. The character's gait and the chase camera are functions of it,
// with no state of their own, so they do not depend on how time is cut up.
#pragma once

#include <vector>

#include "maze/play/move.hpp"

namespace daedal::maze {

struct Footing {
  PlanPoint position{0.0};
  double heading = 0.0;  // Radians, counting whole turns too.
  double walked = 0.0;   // Metres, less those walked backwards.
};

// It keeps at least the last two seconds. Between knots the walker moves evenly.
class Trail {
 public:
  Trail();

  // Forgets everything: the walker has always stood here.
  void restart(const Pose& pose);
  // Moves the trail's end. A time that is not after the last knot's changes nothing, and gives
  // false.
  bool reach(Duration time, const Pose& pose);
  // Makes the end a knot, unless the last one is very near it.
  void tie();

  [[nodiscard]] Footing at(double seconds_ago) const;

 private:
  struct Knot {
    Duration time{};
    Pose pose;
    Footing footing;
  };

  std::vector<Knot> knots_;
  Knot end_;
};

}  // namespace daedal::maze

// One move of the autopilot: a turn on the spot, then a walk to the next cell.
#include "maze/play/move.hpp"

#include <cstdlib>

namespace daedal::maze {
namespace {

constexpr Duration quarter_turn_time{1'000'000 * 90 / 220};  // 220 degrees a second.
constexpr Duration walk_time{1'000'000 / 2};                 // Two cells a second.

// Clockwise: -1, 0, 1 or 2.
int quarter_turns(const Move& move) {
  return ((static_cast<int>(move.way) - static_cast<int>(move.facing) + 1) & 3) - 1;
}

double fraction(Duration part, Duration whole) {
  return static_cast<double>(part.count()) / static_cast<double>(whole.count());
}

}  // namespace

Duration Move::turn_time() const { return std::abs(quarter_turns(*this)) * quarter_turn_time; }

Duration Move::duration() const { return turn_time() + walk_time; }

Pose Move::pose_after(Duration elapsed) const {
  const Duration turning = turn_time();
  if (elapsed < turning) {
    const auto turns = static_cast<float>(quarter_turns(*this) * fraction(elapsed, turning));
    return {center_of(from), heading_of(facing) + turns * (pi / 2)};
  }
  return {center_of(from) + step_of(way) * fraction(elapsed - turning, walk_time), heading_of(way)};
}

}  // namespace daedal::maze

#include "maze/play/trail.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace daedal::maze {
namespace {

constexpr Duration least_knot_gap = std::chrono::milliseconds(4);
constexpr std::size_t knots_kept = 512;

}  // namespace

Trail::Trail() {
  knots_.reserve(2 * knots_kept);
  restart({});
}

void Trail::restart(const Pose& pose) {
  end_ = {end_.time, pose, {pose.position, pose.heading}};
  knots_.assign(1, end_);
}

bool Trail::reach(Duration time, const Pose& pose) {
  const Knot& last = knots_.back();
  if (time <= last.time) return false;
  const PlanPoint step = pose.position - last.pose.position;
  const PlanPoint ahead = step_along(pose.heading);
  constexpr double clearly_backwards = -0.3;  // Steps to the side count as forwards.
  const double length = glm::length(step);
  const bool backwards = glm::dot(step, ahead) < clearly_backwards * length;
  const float turn = std::remainder(pose.heading - last.pose.heading, 2 * pi);
  end_ = {time,
          pose,
          {pose.position, last.footing.heading + turn,
           last.footing.walked + (backwards ? -length : length)}};
  return true;
}

void Trail::tie() {
  if (end_.time - knots_.back().time < least_knot_gap) return;
  if (knots_.size() == 2 * knots_kept) knots_.erase(knots_.begin(), knots_.begin() + knots_kept);
  knots_.push_back(end_);
}

Footing Trail::at(double seconds_ago) const {
  const auto age = [this](const Knot& knot) {
    return std::chrono::duration<double>(end_.time - knot.time).count();
  };
  const auto next = std::ranges::partition_point(
      knots_, [&](const Knot& knot) { return age(knot) > seconds_ago; });
  if (next == knots_.begin()) return next->footing;
  const Knot& earlier = *(next - 1);
  const Knot& later = next == knots_.end() ? end_ : *next;
  const double share = (age(earlier) - seconds_ago) / (age(earlier) - age(later));
  const Footing& from = earlier.footing;
  const Footing& to = later.footing;
  return {blended(from.position, to.position, share), blended(from.heading, to.heading, share),
          blended(from.walked, to.walked, share)};
}

}  // namespace daedal::maze

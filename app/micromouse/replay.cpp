#include "micromouse/replay.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace daedal::micromouse {
namespace {

constexpr double seconds_a_cell = 0.25;
constexpr double seconds_an_eighth_turn = 0.075;
constexpr double seconds_a_bump = 0.25;
constexpr double seconds_a_reset = 1.0;
constexpr double bump_reach = 0.14;  // Metres.
constexpr float reset_lift = 1.5F;

float heading_of(const Stance& stance) { return static_cast<float>(stance.heading) * (pi / 4); }

// Without a crash's bump.
double travel_seconds(const Motion& motion) {
  if (motion.kind == Motion::Kind::reset) return seconds_a_reset;
  const int eighths = (motion.to.heading - motion.from.heading) & 7;
  return glm::distance(position_of(motion.from), position_of(motion.to)) * seconds_a_cell +
         std::min(eighths, 8 - eighths) * seconds_an_eighth_turn;
}

// From 0 up to 1 and down again.
double arch(double share) { return 4 * share * (1 - share); }

MousePose pose_in(const Motion& motion, double seconds) {
  const double travel = travel_seconds(motion);
  const double share = seconds < travel ? seconds / travel : 1.0;
  MousePose pose{maze::blended(position_of(motion.from), position_of(motion.to), share),
                 maze::blended_angle(heading_of(motion.from), heading_of(motion.to), float(share))};
  if (motion.kind == Motion::Kind::reset) pose.lift = reset_lift * float(arch(share));
  if (motion.kind == Motion::Kind::crash && seconds > travel) {
    const maze::PlanPoint ahead = position_of(motion.to.ahead(1)) - pose.position;
    pose.position += glm::normalize(ahead) * bump_reach * arch((seconds - travel) / seconds_a_bump);
  }
  return pose;
}

}  // namespace

maze::PlanPoint position_of(const Stance& stance) { return {stance.x / 2.0, stance.y / 2.0}; }

void Recording::add(const Motion& motion, float score) {
  const double bump = motion.kind == Motion::Kind::crash ? seconds_a_bump : 0;
  steps_.push_back(
      {motion, seconds(), seconds() + travel_seconds(motion) + bump, marks_.size(), score});
}

void Recording::add(const Mark& mark) {
  if (!last_markings_.apply(mark)) return;
  sets_walls_ = sets_walls_ || mark.kind == Mark::Kind::set_wall;
  lacks_marks_ = marks_.size() == most_marks_;
  if (!lacks_marks_) marks_.push_back(mark);
}

void Replay::seek(double seconds) {
  done_ = steps_done_by(seconds);
  if (done_ == recording_->steps().size()) return;
  const std::size_t wanted = recording_->steps()[done_].marks_before;
  if (wanted < marks_applied_) {
    markings_.clear();
    marks_applied_ = 0;
  }
  while (marks_applied_ < wanted) markings_.apply(recording_->marks()[marks_applied_++]);
}

const Markings& Replay::markings() const {
  return done_ == recording_->steps().size() ? recording_->last_markings() : markings_;
}

MousePose Replay::pose_at(double seconds) const {
  const std::span<const Step> steps = recording_->steps();
  if (steps.empty()) return {};
  const Step& step = steps[std::min(steps_done_by(seconds), steps.size() - 1)];
  if (seconds >= step.ends) return {position_of(step.motion.to), heading_of(step.motion.to)};
  return pose_in(step.motion, std::max(seconds - step.begins, 0.0));
}

std::size_t Replay::steps_done_by(double seconds) const {
  const std::span<const Step> steps = recording_->steps();
  return std::ranges::upper_bound(steps, seconds, {}, &Step::ends) - steps.begin();
}

}  // namespace daedal::micromouse

#include "micromouse/scorecard.hpp"

#include <utility>

namespace daedal::micromouse {
namespace {

constexpr float unsolved_score = 2000;
constexpr float reset_penalty = 15;
constexpr double share_of_total = 0.1;
// A straight drive counts in full for this many half steps, and by half beyond them.
constexpr float slow_half_steps = 2;

void add_to(Tally& tally, const Tally& more) {
  tally.distance += more.distance;
  tally.effective_distance += more.effective_distance;
  tally.turns += more.turns;
}

}  // namespace

void Scorecard::start_run() {
  current_ = {};
  is_running_ = true;
  add({.effective_distance = std::exchange(penalty_, 0.0F)});
}

void Scorecard::finish_run() {
  is_running_ = false;
  if (!best_ || current_.cost() < best_->cost()) best_ = current_;
}

void Scorecard::penalize_reset() { penalty_ = reset_penalty; }

void Scorecard::add_drive(int half_steps) {
  const auto distance = static_cast<float>(half_steps);
  add({distance, distance > slow_half_steps ? (distance + slow_half_steps) / 2 : distance});
}

float Scorecard::score() const {
  if (!best_) return unsolved_score;
  return static_cast<float>(best_->cost() + share_of_total * total_.cost());
}

std::optional<float> Scorecard::statistic(std::string_view name) const {
  if (name == "score") return score();
  using Named = std::pair<std::string_view, Tally>;
  for (const auto& [prefix, tally] : {Named{"best-run-", best_.value_or(Tally{-1, -1, -1})},
                                      Named{"current-run-", current_}, Named{"total-", total_}}) {
    if (!name.starts_with(prefix)) continue;
    const std::string_view measure = name.substr(prefix.size());
    if (measure == "distance") return tally.distance;
    if (measure == "effective-distance") return tally.effective_distance;
    if (measure == "turns") return tally.turns;
  }
  return std::nullopt;
}

void Scorecard::add(const Tally& more) {
  add_to(total_, more);
  if (is_running_) add_to(current_, more);
}

}  // namespace daedal::micromouse

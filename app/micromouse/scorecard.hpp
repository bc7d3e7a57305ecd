// The statistics and the score, by the rules of the mms simulator.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace daedal::micromouse {

// Floats, as in mms, so that a score rounds to the same digits.
struct Tally {
  float distance = 0.0F;  // Half steps.
  float effective_distance = 0.0F;
  float turns = 0.0F;

  [[nodiscard]] float cost() const { return effective_distance + turns; }
};

// As `getStat` knows them, in the table's order.
inline constexpr std::array<std::string_view, 10> statistic_names{"score",
                                                                  "best-run-distance",
                                                                  "best-run-effective-distance",
                                                                  "best-run-turns",
                                                                  "current-run-distance",
                                                                  "current-run-effective-distance",
                                                                  "current-run-turns",
                                                                  "total-distance",
                                                                  "total-effective-distance",
                                                                  "total-turns"};

// A run lasts from the last drive out of the start cell until the goal.
class Scorecard {
 public:
  void start_run();
  void finish_run();
  void abandon_run() { is_running_ = false; }
  // Charged when the next run starts.
  void penalize_reset();
  void add_drive(int half_steps);
  void add_turn() { add({.turns = 1}); }

  [[nodiscard]] bool solved() const { return best_.has_value(); }
  // Lower is better.
  [[nodiscard]] float score() const;
  // One of `statistic_names`, or else none. Those of a best run that there has not been are -1.
  [[nodiscard]] std::optional<float> statistic(std::string_view name) const;

 private:
  void add(const Tally& more);

  Tally total_;
  Tally current_;
  std::optional<Tally> best_;
  bool is_running_ = false;
  float penalty_ = 0.0F;
};

}  // namespace daedal::micromouse

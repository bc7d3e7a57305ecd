// One program in one maze, from its start until it ends or has to be stopped.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "micromouse/replay.hpp"

namespace daedal::micromouse {

// A motion is any drive, turn, crash or reset.
struct TrialDesc {
  std::vector<std::string> command{};
  double timeout = 60.0;  // Seconds.
  // By default 100 a cell, and at least 10,000.
  std::optional<int> most_motions{};
  // The reset button is pressed after each of these numbers of motions.
  std::vector<int> resets{};
  // How much of the end of its standard error is kept.
  std::size_t log_bytes = 1024;
};

enum class Ending {
  exited,   // With status 0.
  limit,    // It went on after the last motion allowed.
  waiting,  // For the reset button, and nothing else.
  // The rest are failures.
  failed,  // With another status, or by a signal.
  timeout,
  flood,
};

std::string_view name_of(Ending ending);
inline bool is_failure(Ending ending) { return ending >= Ending::failed; }

struct Trial {
  Scorecard scorecard{};
  int motions = 0;
  int crashes = 0;
  double seconds = 0.0;
  Ending ending = Ending::exited;
  std::string cause{};  // Of a failure.
  std::vector<std::string> warnings{};
  std::string log{};
};

// Throws if the program cannot start. Ctrl-C, once it is deferred, ends a trial as a timeout does.
Trial run_trial(const Maze& maze, const TrialDesc& desc, Recording* recording = nullptr);

// Fit for a terminal: control characters become question marks.
std::string printable(std::string_view text);

}  // namespace daedal::micromouse

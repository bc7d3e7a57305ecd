// Running one micromouse program over many mazes at once, and printing the table.
#pragma once

#include <daedal/files.hpp>
#include <filesystem>
#include <optional>
#include <vector>

#include "file_pattern.hpp"
#include "micromouse/trial.hpp"

namespace daedal::app {

struct ContestOptions {
  std::vector<std::filesystem::path> files;
  Files layers;  // What `files` are read through.
  micromouse::TrialDesc trial;
  int jobs = 0;  // 0 is one a core.
  bool uses_marked_goals = false;
  std::optional<FilePattern> log;
  bool records = false;
  bool prints_to_errors = false;  // Standard output carries something else.
};

// One maze, and how the program did in it.
struct Entry {
  std::filesystem::path file;
  micromouse::Trial trial{};
  // What went wrong besides the trial; `was_run` tells whether there was one.
  std::string error{};
  bool was_run = false;
  // Kept only for pictures.
  std::optional<maze::Maze> maze{};
  std::optional<micromouse::Recording> recording{};

  [[nodiscard]] bool failed() const { return !error.empty() || is_failure(trial.ending); }
};

// Prints each row, in the files' order, as soon as it is known. Throws if the program cannot start.
std::vector<Entry> run_contest(const ContestOptions& options);

}  // namespace daedal::app

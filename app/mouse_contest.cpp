#include "mouse_contest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "command.hpp"
#include "core/thread_pool.hpp"
#include "micromouse/arena.hpp"
#include "output_name.hpp"
#include "platform/console.hpp"
#include "platform/cores.hpp"

namespace daedal::app {
namespace {

// All recordings together keep this many marks, in about 200 MB.
constexpr std::size_t most_recorded_marks = std::size_t{1} << 23;
constexpr int log_lines_shown = 5;
constexpr std::size_t log_bytes_shown = 600;

std::string table_header() {
  std::string header = "maze\tsolved";
  for (const std::string_view name : micromouse::statistic_names)
    header += fmt::format("\t{}", name);
  std::ranges::replace(header, '-', '_');
  return header + "\tmoves\tcrashes\tend\tseconds\n";
}

std::string table_row(const Entry& entry) {
  const micromouse::Trial& trial = entry.trial;
  std::string row =
      fmt::format("{}\t{}", micromouse::printable(entry.file.string()), trial.scorecard.solved());
  for (const std::string_view name : micromouse::statistic_names) {
    // The score has the six digits that mms shows; the others are whole or halves.
    row += fmt::format("\t{:.{}g}", *trial.scorecard.statistic(name), name == "score" ? 6 : 12);
  }
  return row + fmt::format("\t{}\t{}\t{}\t{:.3f}\n", trial.motions, trial.crashes,
                           entry.was_run ? name_of(trial.ending) : "error", trial.seconds);
}

// The last words of a program that failed often tell why.
void print_end_of_log(std::string_view log) {
  std::vector<std::string_view> lines;
  while (!log.empty() && lines.size() < log_lines_shown) {
    const std::size_t end = log.rfind('\n');
    if (end != log.size() - 1) lines.insert(lines.begin(), log.substr(end + 1));
    log = log.substr(0, end == std::string_view::npos ? 0 : end);
  }
  for (const std::string_view line : lines) {
    fmt::print(stderr, "  | {}\n", micromouse::printable(line));
  }
}

void print_complaints(const Entry& entry) {
  const std::string name = entry.file.string();
  for (const std::string& warning : entry.trial.warnings)
    warn(fmt::format("{}: {}", name, warning));
  if (!entry.error.empty()) tell(entry.error);
  if (!is_failure(entry.trial.ending)) return;
  tell(fmt::format("{}: {}", name, entry.trial.cause));
  print_end_of_log(entry.trial.log);
}

// A program cannot ask where the start and the goal are, so mms ignores a file's marks.
void apply_rules(maze::Maze& maze, bool uses_marked_goals, std::vector<std::string>& warnings) {
  if (maze.start() != maze::Cell{}) {
    warnings.emplace_back("the mouse starts in the south-west cell, not in the marked one");
  }
  const maze::Maze unmarked(maze.size());
  if (uses_marked_goals || std::ranges::equal(maze.goals(), unmarked.goals())) return;
  warnings.emplace_back("the goal is the centre, as in mms; --goal marked takes the file's own");
  maze.set_goals(unmarked.goals());
}

Entry run_entry(const std::filesystem::path& file, const ContestOptions& options) {
  Entry entry{file};
  try {
    entry.maze = maze::Maze::load(options.layers, file);
  } catch (const std::runtime_error& error) {
    return {.file = file, .error = error.what()};
  }
  std::vector<std::string> warnings;
  apply_rules(*entry.maze, options.uses_marked_goals, warnings);
  const Size size = entry.maze->size();
  if (options.records && std::max(size.width, size.height) > micromouse::max_arena_side) {
    entry.error = fmt::format("{}: a maze of {}x{} cells cannot be drawn; the limit is {} a side",
                              file.string(), size.width, size.height, micromouse::max_arena_side);
  } else if (options.records) {
    entry.recording.emplace(size, most_recorded_marks / options.files.size());
  }

  entry.trial =
      run_trial(*entry.maze, options.trial, entry.recording ? &*entry.recording : nullptr);
  entry.was_run = true;
  if (!entry.recording) {
    entry.maze.reset();
  } else if (entry.recording->lacks_marks()) {
    warnings.push_back(
        fmt::format("what the program drew after its first {} changes shows only "
                    "at the end of the replay",
                    entry.recording->marks().size()));
  }
  entry.trial.warnings.insert(entry.trial.warnings.begin(), warnings.begin(), warnings.end());
  return entry;
}

// Threads hand in their entries in any order.
class Scoreboard {
 public:
  explicit Scoreboard(const ContestOptions& options)
      : options_(options), entries_(options.files.size()), is_in_(options.files.size()) {}

  void hand_in(std::size_t index, Entry entry) {
    const std::scoped_lock lock(mutex_);
    if (options_.log && entry.was_run) {
      write_result(options_.log->expand(0, model_name(entry.file)), entry.trial.log);
    }
    const std::string& log = entry.trial.log;
    entry.trial.log = log.substr(log.size() - std::min(log.size(), log_bytes_shown));
    entries_[index] = std::move(entry);
    is_in_[index] = true;
    for (; printed_ < entries_.size() && is_in_[printed_]; ++printed_) {
      print((printed_ == 0 ? table_header() : "") + table_row(entries_[printed_]));
      print_complaints(entries_[printed_]);
    }
  }

  std::vector<Entry> take_entries() { return std::move(entries_); }

 private:
  void print(std::string_view text) const {
    if (!options_.prints_to_errors) return write_standard_output(text);
    fmt::print(stderr, "{}", text);
  }

  const ContestOptions& options_;
  std::mutex mutex_;
  std::vector<Entry> entries_;
  std::vector<bool> is_in_;
  std::size_t printed_ = 0;
};

}  // namespace

std::vector<Entry> run_contest(const ContestOptions& options) {
  const std::size_t count = options.files.size();
  const auto jobs = static_cast<std::uint32_t>(
      std::min<std::size_t>(options.jobs > 0 ? options.jobs : core_count(), count));
  Scoreboard scoreboard(options);
  std::atomic<std::size_t> next = 0;
  ThreadPool(static_cast<int>(jobs)).run(jobs, [&](std::uint32_t /*job*/) {
    try {
      for (std::size_t index = next++; index < count && !interrupted(); index = next++) {
        Entry entry = run_entry(options.files[index], options);
        if (!interrupted()) scoreboard.hand_in(index, std::move(entry));
      }
    } catch (...) {
      next = count;
      throw;
    }
  });
  return scoreboard.take_entries();
}

}  // namespace daedal::app

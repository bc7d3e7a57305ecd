#include "micromouse/trial.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "micromouse/protocol.hpp"
#include "platform/console.hpp"
#include "platform/dialogue.hpp"

namespace daedal::micromouse {
namespace {

using Clock = std::chrono::steady_clock;

// Limits in mebibytes. Rewriting every cell of a 32x32 maze takes a fiftieth of one.
constexpr std::size_t mebibyte = std::size_t{1} << 20;
constexpr std::size_t most_printed_at_rest = 16;
constexpr std::size_t longest_line = 1;
constexpr std::size_t most_unread = 1;

// A program that asks `wasReset` this often in a row is waiting.
constexpr int most_reset_questions = 1000;
constexpr std::size_t longest_quote = 60;

int default_motion_limit(Size size) {
  constexpr std::size_t motions_a_cell = 100;
  return static_cast<int>(
      std::clamp<std::size_t>(motions_a_cell * maze::cell_count(size), 10'000, 10'000'000));
}

class Referee {
 public:
  Referee(const Maze& maze, const TrialDesc& desc, Recording* recording)
      : maze_(maze),
        desc_(desc),
        recording_(recording),
        most_motions_(desc.most_motions.value_or(default_motion_limit(maze.size()))),
        program_(desc.command) {}

  Trial run() {
    press_reset_if_due();
    while (!is_stopped_ && !program_.is_over()) {
      count_time();
      if (trial_.seconds >= desc_.timeout || interrupted()) {
        stop(Ending::timeout, timeout_cause());
      } else {
        take(program_.listen(std::chrono::milliseconds(20)));
      }
    }
    conclude(program_.finish());
    return std::move(trial_);
  }

 private:
  // This runs many times a second, unless Ctrl-Z intervenes, for which the program is not to blame.
  void count_time() {
    constexpr double longest_gap = 1.0;
    const Clock::time_point before = std::exchange(counted_until_, Clock::now());
    const std::chrono::duration<double> gap = counted_until_ - before;
    trial_.seconds += std::min(gap.count(), longest_gap);
  }

  [[nodiscard]] std::string timeout_cause() const {
    return fmt::format("the program was stopped after {:g} s{}", desc_.timeout,
                       has_commanded_ ? "" : " without one command; does it flush its output?");
  }

  void stop(Ending ending, std::string cause = {}) {
    if (std::exchange(is_stopped_, true)) return;
    trial_.ending = ending;
    trial_.cause = std::move(cause);
  }

  void stop_flood_if(std::size_t bytes, std::size_t most_mebibytes, std::string_view what) {
    if (bytes <= most_mebibytes * mebibyte) return;
    stop(Ending::flood,
         fmt::format("the program was stopped after {} MiB {}", most_mebibytes, what));
  }

  void trim_log() {
    trial_.log.erase(0, std::max(trial_.log.size(), desc_.log_bytes) - desc_.log_bytes);
  }

  void take(const Heard& heard) {
    printed_at_rest_ += heard.output.size() + heard.errors.size();
    trial_.log += heard.errors;
    if (trial_.log.size() > 2 * desc_.log_bytes) trim_log();

    std::string_view rest = heard.output;
    while (!is_stopped_) {
      const std::size_t end = rest.find('\n');
      line_ += rest.substr(0, end);
      if (end == std::string_view::npos) break;
      take_line();
      line_.clear();
      rest.remove_prefix(end + 1);
    }
    stop_flood_if(line_.size(), longest_line, "of output without a line end");
    stop_flood_if(program_.backlog(), most_unread, "of replies that it did not read");
    stop_flood_if(printed_at_rest_, most_printed_at_rest, "of output without a move");
  }

  void take_line() {
    const MouseState before = state_;
    const Response response = interpret(line_, maze_, state_);
    if (!response.understood) return ignore_line();
    has_commanded_ = true;
    if (response.motion && trial_.motions == most_motions_) {
      state_ = before;
      return stop(Ending::limit);
    }
    if (response.motion) count(*response.motion);
    if (response.mark && recording_ != nullptr) recording_->add(*response.mark);
    if (response.reply.empty()) return;

    program_.say(response.reply);
    program_.say("\n");
    reset_questions_ = line_.starts_with("wasReset") ? reset_questions_ + 1 : 0;
    if (reset_questions_ == most_reset_questions) stop(Ending::waiting);
  }

  void ignore_line() {
    if (line_.find_first_not_of(" \r") == std::string::npos) return;
    if (ignored_lines_++ == 0) first_ignored_ = quoted_line();
  }

  [[nodiscard]] std::string quoted_line() const {
    return fmt::format("'{}{}'", printable(std::string_view(line_).substr(0, longest_quote)),
                       line_.size() > longest_quote ? "..." : "");
  }

  void count(const Motion& motion) {
    ++trial_.motions;
    if (motion.kind == Motion::Kind::crash) ++trial_.crashes;
    if (recording_ != nullptr) recording_->add(motion, state_.scorecard.score());
    printed_at_rest_ = 0;
    press_reset_if_due();
  }

  void press_reset_if_due() {
    if (std::ranges::count(desc_.resets, trial_.motions) > 0) state_.reset_is_pressed = true;
  }

  void conclude(const ProgramEnd& end) {
    trial_.scorecard = state_.scorecard;
    count_time();
    trim_log();
    std::vector<std::string>& warnings = trial_.warnings;
    if (ignored_lines_ == 1) {
      warnings.push_back(fmt::format("ignored {}, which is no command", first_ignored_));
    } else if (ignored_lines_ > 1) {
      warnings.push_back(fmt::format("ignored {} lines that are no commands, beginning with {}",
                                     ignored_lines_, first_ignored_));
    }
    if (!line_.empty() && (!is_stopped_ || trial_.ending == Ending::timeout)) {
      warnings.push_back(fmt::format("ignored {}, which has no line end", quoted_line()));
    }
    if (is_stopped_) return;

    if (end.leftovers > 0) {
      warnings.push_back(fmt::format("killed {} {} that the program left running", end.leftovers,
                                     end.leftovers == 1 ? "process" : "processes"));
    }
    if (!end.signal.empty()) {
      stop(Ending::failed, "the program died of a signal: " + end.signal);
    } else if (end.status != 0) {
      stop(Ending::failed, fmt::format("the program exited with status {}", end.status));
    }
  }

  const Maze& maze_;
  const TrialDesc& desc_;
  Recording* recording_;
  int most_motions_;
  Clock::time_point counted_until_ = Clock::now();
  Dialogue program_;

  MouseState state_;
  Trial trial_;
  bool is_stopped_ = false;
  bool has_commanded_ = false;
  std::string line_;  // So far.
  std::size_t printed_at_rest_ = 0;
  int reset_questions_ = 0;
  std::uint64_t ignored_lines_ = 0;
  std::string first_ignored_;
};

}  // namespace

std::string_view name_of(Ending ending) {
  constexpr std::array names{"exited", "limit", "waiting", "failed", "timeout", "flood"};
  return names.at(static_cast<std::size_t>(ending));
}

Trial run_trial(const Maze& maze, const TrialDesc& desc, Recording* recording) {
  return Referee(maze, desc, recording).run();
}

std::string printable(std::string_view text) {
  std::string result(text);
  std::erase(result, '\r');
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7F; };
  std::ranges::replace_if(result, is_control, '?');
  return result;
}

}  // namespace daedal::micromouse

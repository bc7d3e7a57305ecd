// daedal mouse: scoring a micromouse program that was written for the mms simulator.
#include <algorithm>
#include <cmath>
#include <memory>

#include "command.hpp"
#include "core/fail.hpp"
#include "display/keys.hpp"
#include "mouse_viewer.hpp"
#include "platform/console.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

constexpr int max_moves = 10'000'000;
constexpr int max_jobs = 128;
constexpr std::size_t longest_log = std::size_t{16} << 20;
// A video of a whole run is sped up to last no longer than this, and rests on the end. Seconds.
constexpr double longest_video = 30;
constexpr double video_rest = 1;

struct MouseOptions {
  ContestOptions contest;
  DrawOptions draw;
  ReplayCamera camera = ReplayCamera::sky;
  std::optional<double> speed;
  bool show = false;
};

FlagGroup contest_flags(MouseOptions& options) {
  ContestOptions& contest = options.contest;
  micromouse::TrialDesc& trial = contest.trial;
  const Choices<bool> goals{{"center", false}, {"marked", true}};
  const Choices<ReplayCamera> cameras{
      {"sky", ReplayCamera::sky}, {"top", ReplayCamera::top}, {"chase", ReplayCamera::chase}};
  return {
      "Micromouse",
      {
          {"MAZE...", "", "Maze files; after them come -- and the program with its arguments",
           [&](std::string_view text) { contest.files.push_back(parse_path(text)); }},
          {"--timeout", "S", "Stop the program after this long in one maze (60)",
           [&](std::string_view text) { trial.timeout = parse_number(text, 0.001, 1e6); }},
          {"--max-moves", "N", "End after this many drives and turns (100 a cell, 10000 at least)",
           [&](std::string_view text) { trial.most_motions = parse_integer(text, 1, max_moves); }},
          {"--jobs", "N", "Mazes to run at once (one a core)",
           [&](std::string_view text) { contest.jobs = parse_integer(text, 1, max_jobs); }},
          {"--goal", "NAME", "center, as in mms, or the cells marked in the file (center)",
           [&, goals](std::string_view text) { contest.uses_marked_goals = goals.parse(text); }},
          {"--reset-after", "N", "Press the reset button after N moves; may be repeated",
           [&](std::string_view text) {
             trial.resets.push_back(parse_integer(text, 0, max_moves));
           }},
          {"--log", "FILE", "Write the program's standard error; {model} is the maze's name",
           [&](std::string_view text) {
             contest.log.emplace(text);
             trial.log_bytes = longest_log;
           }},
          {"--show", "", "Replay the runs in a window",
           [&](std::string_view) { options.show = true; }},
          choice_flag("--camera", cameras, options.camera),
          {"--speed", "X", "Multiplies the replay's pace of 4 cells a second (1)",
           [&](std::string_view text) { options.speed = parse_number(text, 0.01, 1e4); }},
      }};
}

// Here a picture shows the end of the run, unless a time is given.
void adapt_time_flag(std::vector<FlagGroup>& groups) {
  for (FlagGroup& group : groups) {
    const auto flag = std::ranges::find(group.flags, "--time", &Flag::name);
    if (flag == group.flags.end()) continue;
    flag->help = "The first frame's moment, in seconds (0; for one picture, the end)";
  }
}

void check_and_complete(MouseOptions& options) {
  ContestOptions& contest = options.contest;
  if (contest.files.empty() || contest.trial.command.empty()) {
    throw UsageError("mouse needs mazes and a program: daedal mouse MAZE... -- COMMAND...");
  }
  // The log is checked with the other results, as what --save is to other commands.
  DrawOptions results = options.draw;
  results.save = contest.log;
  check(results, model_names(contest.files), contest.files);
  contest.layers = options.draw.packs.files();
  contest.prints_to_errors = results.takes_standard_output();
  contest.records = options.show || options.draw.wants_frames();
}

ReplayOptions replay_options(const MouseOptions& options) {
  return {options.camera, options.speed.value_or(1), options.draw.shadows.value_or(true)};
}

void write_pictures(Engine& engine, const Entry& entry, const MouseOptions& options) {
  DrawOptions draw = options.draw;
  ReplayOptions replay = replay_options(options);
  Timeline& timeline = draw.timeline;
  const double seconds = entry.recording->seconds();
  const bool shows_end = !timeline.frames && !timeline.has_start && !draw.writes_every_frame();
  if (!timeline.frames && draw.writes_every_frame()) {
    if (!options.speed && !timeline.has_start)
      replay.speed = std::max(seconds / longest_video, 1.0);
    const double length = std::max(seconds / replay.speed - timeline.start, 0.0) + video_rest;
    timeline.frames =
        static_cast<int>(std::min(std::ceil(length * timeline.frames_per_second()), 1e7));
  }

  MouseViewer viewer(engine, {&entry}, replay);
  viewer.jump_to(shows_end ? seconds : timeline.start * replay.speed);
  const std::string model = model_name(entry.file);
  show({"mouse", model, draw, engine, viewer});
}

void show_in_window(Engine& engine, const std::vector<const Entry*>& entries,
                    const MouseOptions& options) {
  DrawOptions draw = options.draw;
  draw.output.reset();
  draw.depth = draw.ids = draw.normals = draw.stats = std::nullopt;
  MouseViewer viewer(engine, entries, replay_options(options));
  viewer.advance(draw.timeline.start);
  show({"mouse", "mouse", draw, engine, viewer});
}

void draw_runs(std::span<const Entry> entries, const MouseOptions& options) {
  std::vector<const Entry*> recorded;
  for (const Entry& entry : entries) {
    if (entry.recording) recorded.push_back(&entry);
  }
  if (recorded.empty()) return;
  Engine engine = start_engine(options.draw);
  for (const Entry* entry : recorded) {
    if (options.draw.wants_frames() && !interrupted()) write_pictures(engine, *entry, options);
  }
  if (options.show && !interrupted()) show_in_window(engine, recorded, options);
}

void run_mouse(MouseOptions options) {
  check_and_complete(options);
  defer_interrupts();
  const std::vector<Entry> entries = run_contest(options.contest);
  if (interrupted()) return;
  draw_runs(entries, options);
  if (const auto failures = std::ranges::count_if(entries, &Entry::failed); failures > 0) {
    fail(ErrorKind::io, "{} of {} runs failed", failures, entries.size());
  }
}

constexpr const char* mouse_notes =
    R"(It prints a table with a row for each maze. The keys of --show:
{}
Examples:
  daedal mouse mazes/*.txt -- python3 Main.py
  daedal mouse japan.txt --show -- ./my-mouse --fast
  daedal mouse mazes/*.txt --output '{{model}}.png' -- java Main)";

}  // namespace

Command mouse_command() {
  const auto options = std::make_shared<MouseOptions>();
  options->draw.samples = 4;
  std::vector<FlagGroup> groups = with_draw_flags(contest_flags(*options), options->draw);
  adapt_time_flag(groups);
  return {.name = "mouse",
          .summary = "Score a micromouse program for mms: mouse MAZE... -- COMMAND...",
          .groups = std::move(groups),
          .notes = fmt::format(mouse_notes, key_table("mouse")),
          .run = [options] { run_mouse(*options); },
          .trailing_words = &options->contest.trial.command};
}

}  // namespace daedal::app

// daedal path: searches on a map or a maze, checked, tabulated and drawn.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <daedal/path.hpp>
#include <memory>

#include "command.hpp"
#include "core/fail.hpp"
#include "display/keys.hpp"
#include "letterbox.hpp"
#include "maze/flood.hpp"
#include "path/canvas.hpp"
#include "path_options.hpp"
#include "path_viewer.hpp"
#include "picture_output.hpp"
#include "platform/console.hpp"
#include "progress_bar.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

path::Point parse_cell(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) throw UsageError("expected a cell, X,Y");
  // Whether it lies in the map shows later, with the map's size.
  constexpr int far = 1'000'000'000;
  return {parse_integer(text.substr(0, comma), -far, far),
          parse_integer(text.substr(comma + 1), -far, far)};
}

FlagGroup path_search_flags(PathOptions& options) {
  using enum path::Algorithm;
  using enum path::Heuristic;
  using enum path::Connectivity;
  return {
      "Search",
      {
          {"MAP", "", "A Moving AI .map file, or a maze file",
           [&](std::string_view text) { options.map_file = parse_path(text); }},
          {"--scen", "FILE", "Run and check each query of a Moving AI scenario",
           [&](std::string_view text) { options.scenario_file = parse_path(text); }},
          {"--from", "X,Y", "From the top left of a map, or the south-west of a maze (its start)",
           [&](std::string_view text) { options.from = parse_cell(text); }},
          {"--to", "X,Y", "Likewise (a maze's nearest goal)",
           [&](std::string_view text) { options.to = parse_cell(text); }},
          choice_flag("--algorithm",
                      {{"bfs", bfs},
                       {"dijkstra", dijkstra},
                       {"astar", astar},
                       {"jps", jps},
                       {"jps+", jps_plus}},
                      options.search.algorithm),
          choice_flag("--heuristic",
                      {{"auto", automatic},
                       {"octile", octile},
                       {"manhattan", manhattan},
                       {"euclidean", euclidean},
                       {"chebyshev", chebyshev}},
                      options.search.heuristic),
          {"--weight", "W", "Multiplies astar's heuristic; above 1, paths may be longer (1)",
           [&](std::string_view text) {
             options.search.weight = parse_number(text, 0, path::max_weight);
           }},
          choice_flag("--connectivity", {{"4", four}, {"8", eight}}, options.map.connectivity, "N"),
          {"--swamp-cost", "N", "What a map's S cells cost, up to 255; 0 blocks them (1)",
           [&](std::string_view text) {
             options.map.swamp_cost = static_cast<std::uint8_t>(parse_integer(text, 0, 255));
           }},
      }};
}

FlagGroup path_showing_flags(PathOptions& options) {
  constexpr double max_speed = 1e9;
  return {"One search",
          {
              {"--query", "ID", "Which of the scenario's queries to draw and save (the longest)",
               [&](std::string_view text) {
                 options.query = parse_integer(text, 0, std::numeric_limits<int>::max());
               }},
              {"--smooth", "", "Pull the path taut, into straight lines",
               [&](std::string_view) { options.smooth = true; }},
              {"--save", "FILE", "Write the path's cells, or the lines' ends, as rows of x and y",
               [&](std::string_view text) { options.draw.save.emplace(text); }},
              {"--show", "", "Animate the search in 3D: in a window, or into --output",
               [&](std::string_view) { options.show = true; }},
              {"--speed", "N", "Expansions a second (all in about eight seconds)",
               [&](std::string_view text) { options.speed = parse_number(text, 0.01, max_speed); }},
              {"--paused", "", "Stand still at --time, as after pressing Space",
               [&](std::string_view) { options.paused = true; }},
          }};
}

void check_path_flags(const PathOptions& options) {
  if (options.map_file.empty()) throw UsageError("name a map or a maze file");
  const bool has_scenario = !options.scenario_file.empty();
  if (has_scenario && (options.from || options.to)) {
    throw UsageError("give either --scen, or --from and --to");
  }
  if (options.query && !has_scenario) throw UsageError("--query needs --scen");
  if (options.search.algorithm != path::Algorithm::astar &&
      (options.search.weight != 1 || options.search.heuristic != path::Heuristic::automatic)) {
    throw UsageError("--heuristic and --weight are for --algorithm astar");
  }
  check(options.draw, std::array{model_name(options.map_file)},
        std::array{options.map_file, options.scenario_file});
}

// Or any goal, if none can be reached. A maze from a file always has one.
path::Point nearest_maze_goal(const maze::Maze& layout, path::Point start) {
  const maze::Cell source{start.x, start.y};
  maze::Cell goal = layout.goals().front();
  if (layout.contains(source)) {
    goal = maze::Flood(layout, {&source, 1}).spread_to_goal().value_or(goal);
  }
  return {goal.x, goal.y};
}

path::Query single_query(const path::Map& map, const PathOptions& options) {
  const maze::Maze* const layout = map.maze();
  if (layout == nullptr && !(options.from && options.to)) {
    throw UsageError("a map needs --scen FILE, or both --from X,Y and --to X,Y");
  }
  const path::Point start =
      options.from ? *options.from : path::Point{layout->start().x, layout->start().y};
  const path::Point goal = options.to ? *options.to : nearest_maze_goal(*layout, start);
  for (const path::Point end : {start, goal}) {
    if (map.contains(end) && !map.is_open(end))
      warn(fmt::format("({}, {}) is blocked", end.x, end.y));
  }
  return {.start = start, .goal = goal};
}

std::vector<path::Query> path_queries(const path::Map& map, const PathOptions& options) {
  if (options.scenario_file.empty()) return {single_query(map, options)};
  std::vector<path::Query> queries =
      path::load_scenario(options.draw.packs.files(), options.scenario_file, map);
  if (options.query && static_cast<std::size_t>(*options.query) >= queries.size()) {
    fail(ErrorKind::invalid_argument, "{} has no query {}: its ids go from 0 to {}",
         options.scenario_file.string(), *options.query, queries.size() - 1);
  }
  const path::MapOptions standard;
  if (map.maze() == nullptr && (options.map.connectivity != standard.connectivity ||
                                options.map.swamp_cost != standard.swamp_cost)) {
    warn("a scenario's costs are for eight moves and even costs, so they are not compared");
    for (path::Query& query : queries) query.cost.reset();
  }
  return queries;
}

path::Report report_queries(path::Searcher& searcher, std::span<const path::Query> queries,
                            const PathOptions& options) {
  path::Report report;
  {
    ProgressBar progress(static_cast<int>(queries.size()), "queries");
    report = path::run_scenario(searcher, queries, [&](std::size_t) { progress.step(); });
  }
  if (!options.draw.takes_standard_output()) {
    write_standard_output(report.table(options.map_file.string()));
  }
  fmt::print(stderr, "{}", report.summary());
  return report;
}

std::string cell_rows(std::span<const path::Point> cells) {
  std::string rows = "x\ty\n";
  for (const path::Point cell : cells) rows += fmt::format("{}\t{}\n", cell.x, cell.y);
  return rows;
}

Image flat_picture(const path::Map& map, const path::Trace& trace, const DrawOptions& draw) {
  if (!draw.has_own_resolution) return path::draw(map, trace);
  // No smaller than wanted, and with room for a maze's walls.
  const int least = map.maze() != nullptr ? 2 : 1;
  const int fitting = std::min((draw.resolution.width - 1) / map.size().width,
                               (draw.resolution.height - 1) / map.size().height) +
                      1;
  const int most = max_image_side / std::max(map.size().width, map.size().height);
  return letterbox(path::draw(map, trace, std::clamp(fitting, least, most)), draw.resolution,
                   path::colors::wall);
}

void present_query(path::Searcher& searcher, std::span<const path::Query> queries,
                   std::size_t chosen, PathOptions options) {
  const path::Map& map = searcher.map();
  const std::string model = model_name(options.map_file);
  const path::Trace trace = options.trace_of(searcher, queries[chosen]);
  if (!trace.waypoints.empty()) {
    double cost = 0;
    for (std::size_t i = 1; i < trace.waypoints.size(); ++i) {
      cost += *map.line_cost(trace.waypoints[i - 1], trace.waypoints[i]);
    }
    fmt::print(stderr, "smoothed: {} waypoints, which cost {:.6f} in place of {:.6f}\n",
               trace.waypoints.size(), cost, trace.result.cost);
  }
  if (const std::optional<FilePattern> file = std::exchange(options.draw.save, std::nullopt)) {
    write_result(file->expand(0, model),
                 cell_rows(options.smooth ? trace.waypoints : trace.result.path));
  }
  if (Timeline& timeline = options.draw.timeline;
      !timeline.frames && options.draw.writes_every_frame()) {
    constexpr double most_frames = 1e6;
    const std::size_t expansions = trace.result.expanded;
    const double seconds = static_cast<double>(expansions) / options.speed_for(expansions);
    const double length = std::max(seconds - timeline.start, 0.0) + 1;  // It rests on the end.
    timeline.frames =
        static_cast<int>(std::min(length * timeline.frames_per_second() + 1, most_frames));
  }
  if (options.wants_3d()) {
    Engine engine = start_engine(options.draw);
    PathViewer viewer(engine, map, queries, chosen, options);
    show({"path", model, options.draw, engine, viewer});
  } else if (options.draw.output) {
    PictureOutput(options.draw.output, model, options.draw)
        .add(0, flat_picture(map, trace, options.draw));
  }
}

void run_path(const PathOptions& options) {
  check_path_flags(options);
  const path::Map map = path::Map::load(options.draw.packs.files(), options.map_file, options.map);
  const std::vector<path::Query> queries = path_queries(map, options);
  path::Searcher searcher(map, options.search);
  const path::Report report = report_queries(searcher, queries, options);

  if (options.wants_3d() || options.draw.output || options.draw.save || options.smooth) {
    const auto longest = std::ranges::max_element(report.trials, {}, &path::Trial::cost);
    present_query(searcher, queries, options.query.value_or(longest - report.trials.begin()),
                  options);
  }
  const auto failures = std::ranges::count_if(
      report.trials, [&](const path::Trial& trial) { return report.fails(trial); });
  if (failures > 0) {
    fail(ErrorKind::bad_file, "{} missed {} of {} queries", report.algorithm, failures,
         queries.size());
  }
}

constexpr const char* path_notes =
    R"(It prints a row for each query, and a summary on standard error. The exit status is 1 if a path
is not valid, or if an optimal algorithm misses the scenario's cost. --output alone draws the search
from above. The keys of --show:
{}
Examples:
  daedal path arena2.map --scen arena2.map.scen --algorithm jps+
  daedal path arena2.map --from 100,41 --to 275,206 --smooth --output path.png
  daedal path japan.txt --algorithm bfs --show)";

}  // namespace

Command path_command() {
  const auto options = std::make_shared<PathOptions>();
  options->draw.samples = 4;
  std::vector<FlagGroup> groups = with_draw_flags(path_showing_flags(*options), options->draw);
  groups.insert(groups.begin(), path_search_flags(*options));
  return {.name = "path",
          .summary = "Run, check and draw path searches on a map or a maze",
          .groups = std::move(groups),
          .notes = fmt::format(path_notes, key_table("path")),
          .run = [options] { run_path(*options); }};
}

}  // namespace daedal::app

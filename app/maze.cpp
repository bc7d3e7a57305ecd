// daedal maze: a maze that walks itself, generated or from a file.
#include <fmt/core.h>

#include <daedal/maze.hpp>
#include <memory>

#include "command.hpp"
#include "display/keys.hpp"
#include "maze_viewer.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

using maze::CameraMode;

struct MazeOptions {
  DrawOptions draw;
  std::filesystem::path file;
  std::optional<Size> size;
  std::string solver;
  std::string theme;
  bool paused = false;
  std::optional<bool> solver_notes;
  // The rest; `describe_game` fills in the above.
  maze::GameDesc game;
};

Choices<CameraMode> cameras() {
  return {{"self", CameraMode::self},
          {"sky", CameraMode::sky},
          {"chase", CameraMode::chase},
          {"free", CameraMode::free}};
}

void take_texture(std::string_view text, maze::TextureFiles& files) {
  const Choices<std::filesystem::path*> surfaces{
      {"wall", &files.wall}, {"floor", &files.floor}, {"roof", &files.roof}, {"sky", &files.sky}};
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) throw UsageError("expected PART=FILE, as in wall=a.png");
  *surfaces.parse(text.substr(0, equals)) = parse_path(text.substr(equals + 1));
}

Flag name_flag(const char* flag, const std::vector<std::string>& names, std::string& chosen) {
  return {flag, "NAME", fmt::format("{} ({})", list_of(names), names.front()),
          [names, &chosen](std::string_view text) { chosen = names[parse_name(text, names)]; }};
}

FlagGroup maze_flags(MazeOptions& options) {
  maze::GameDesc& game = options.game;
  return {
      "Maze",
      {
          {"FILE", "", "A micromouse maze: a drawing, x y N E S W rows, or 256 bytes",
           [&](std::string_view text) { options.file = parse_path(text); }},
          {"--size", "WxH", "Cells of generated mazes (16x16)",
           [&](std::string_view text) { options.size = parse_size(text, maze::max_side); }},
          {"--seed", "N", "Decides the mazes and the autopilot's choices (314159)",
           [&](std::string_view text) { game.seed = parse_seed(text); }},
          choice_flag("--camera", cameras(), game.camera),
          name_flag("--solver", maze::solver_names(), options.solver),
          {"--solver-notes", "",
           "Show visited cells, the frontier and the route (for the sky camera)",
           [&](std::string_view) { options.solver_notes = true; }},
          {"--no-solver-notes", "", "Show none",
           [&](std::string_view) { options.solver_notes = false; }},
          name_flag("--theme", maze::theme_names(), options.theme),
          {"--tessellation", "N", "Cut each quad into N by N (1)",
           [&](std::string_view text) {
             game.tessellation = parse_integer(text, 1, maze::max_tessellation);
           }},
          {"--texture", "PART=FILE", "An image for the wall, floor, roof or sky; may be repeated",
           [&](std::string_view text) { take_texture(text, game.textures); }},
          {"--adverts", "DIR", "Hang this folder's pictures on some walls",
           [&](std::string_view text) { game.adverts = parse_path(text); }},
          {"--character", "FILE", "An animated model to show in place of the mouse",
           [&](std::string_view text) { game.character = parse_path(text); }},
          {"--paused", "", "Stand still at --time, as after pressing P",
           [&](std::string_view) { options.paused = true; }},
          {"--save", "FILE", "Write the maze as text; - is standard output",
           [&](std::string_view text) { options.draw.save.emplace(text); }},
      }};
}

maze::GameDesc describe_game(const MazeOptions& options) {
  maze::GameDesc desc = options.game;
  desc.size = options.size.value_or(desc.size);
  desc.solver = options.solver;
  desc.theme = options.theme;
  if (!options.file.empty()) desc.maze = maze::Maze::load(options.draw.packs.files(), options.file);
  return desc;
}

// Only --save may replace the maze's own file, and not if a layer stands in for that.
std::vector<std::filesystem::path> inputs_to_keep(const MazeOptions& options,
                                                  std::string_view model) {
  const maze::TextureFiles& textures = options.game.textures;
  std::vector inputs{textures.wall, textures.floor, textures.roof, textures.sky,
                     options.game.character};
  const DrawOptions& draw = options.draw;
  std::error_code missing;
  const bool saves_over_it = draw.save && draw.packs.files().origin(options.file) == options.file &&
                             equivalent(draw.save->expand(0, model), options.file, missing);
  if (!saves_over_it) inputs.push_back(options.file);
  return inputs;
}

void run_maze(const MazeOptions& options) {
  if (options.size && !options.file.empty()) {
    throw UsageError("--size is for generated mazes; a file has its own");
  }
  const std::string model = options.file.empty() ? "maze" : model_name(options.file);
  check(options.draw, std::span(&model, 1), inputs_to_keep(options, model));

  const maze::GameDesc desc = describe_game(options);
  Engine engine = start_engine(options.draw);
  MazeViewer viewer(engine, desc, options.solver_notes);
  viewer.advance(options.draw.timeline.start);
  if (options.paused) {
    Input pause;
    pause.pressed.set(Key::p);
    viewer.handle(pause);
  }
  show({"maze", model, options.draw, engine, viewer});
}

constexpr const char* notes = R"(Without --output, --stats or --save it opens a window. Its keys:
{}
Examples:
  daedal maze --size 40x24 --camera sky --output maze.png
  daedal maze japan.txt --solver shortest --frames 300 --output run.mp4)";

}  // namespace

Command maze_command() {
  const auto options = std::make_shared<MazeOptions>();
  return {.name = "maze",
          .summary = "Run a maze that walks itself: generated, or from a file",
          .groups = with_draw_flags(maze_flags(*options), options->draw),
          .notes = fmt::format(notes, key_table("maze")),
          .run = [options] { run_maze(*options); }};
}

}  // namespace daedal::app

// daedal maze: a maze that walks itself, generated or from a file.
#include <fmt/core.h>

#include <algorithm>
#include <daedal/maze.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "display/keys.hpp"
#include "subject.hpp"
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

std::string camera_name(CameraMode camera, const Translator& words) {
  if (camera == CameraMode::sky) return words.translate("sky camera");
  if (camera == CameraMode::chase) return words.translate("chase camera");
  return camera == CameraMode::free ? words.translate("free camera") : words.translate("own view");
}

class MazeSubject : public Subject {
 public:
  MazeSubject(Engine& engine, const maze::GameDesc& desc, std::optional<bool> solver_notes)
      : game_(engine, desc), solver_notes_(solver_notes) {}

  void handle(const Input& input) override { game_.handle(input); }
  void advance(double seconds) override { game_.advance(seconds); }
  Scene& scene() override { return game_.scene(); }
  // A few cells of a corridor.
  [[nodiscard]] float size_in_metres() const override { return 4; }

  View prepare_frame(const DrawOptions& options, Size size, float blend) override {
    const CameraOptions& wanted = options.camera;
    maze::FrameDesc frame{
        .size = size, .blend = blend, .view_angle = wanted.view_angle.value_or(0.0F)};
    frame.shadows = options.shadows;
    frame.solver_notes = solver_notes_;
    frame.portal_culling = options.effect.file.empty();  // An effect may cut holes in walls.
    if (options.background) frame.background = from_srgb(*options.background);
    if (wanted.replaces_camera()) {
      const Camera own = wanted.position ? Camera{} : game_.prepare_frame(frame).camera;
      frame.camera = place_camera(wanted, own, bounds());
    }
    return game_.prepare_frame(frame);
  }

  [[nodiscard]] bool has_tracing_key() const override { return true; }
  [[nodiscard]] bool uses_mouse_look() const override {
    const maze::GameStatus status = game_.status();
    return status.camera == CameraMode::free ||
           (status.camera != CameraMode::sky && !status.autopilot);
  }

  Readout readout(const Translator& words) override {
    const maze::GameStatus status = game_.status();
    std::vector<std::string> phrases{camera_name(status.camera, words)};
    if (!status.autopilot) phrases.push_back(words.translate("autopilot off"));
    if (status.paused) phrases.push_back(words.translate("paused"));
    if (const auto solved = static_cast<std::int64_t>(status.solved); solved > 0) {
      phrases.push_back(
          words.translate_plural("{count} maze solved", "{count} mazes solved", solved));
    }
    return {phrases, progress(status.shortest_path, words),
            MazeMap{&game_.maze(), status.position, status.heading}};
  }

  void add_stats(nlohmann::ordered_json& stats) const override {
    const maze::GameStatus status = game_.status();
    stats["maze"] = {{"width", game_.maze().size().width},
                     {"height", game_.maze().size().height},
                     {"solved", status.solved},
                     {"cell", {status.cell.x, status.cell.y}},
                     {"shortest_path", status.shortest_path},
                     {"theme", status.theme}};
  }

  void save(const std::filesystem::path& path) const override {
    write_result(path, game_.maze().encode());
  }

 private:
  Progress progress(int shortest_path, const Translator& words) {
    const int moves = game_.moves_to_goal();
    if (moves < 0) return {0, words.translate("No way to the goal")};
    if (moves == 0) return {1, words.translate("Goal reached")};
    return {1 - double(moves) / std::max(shortest_path, moves),
            words.translate_plural("{count} move to the goal", "{count} moves to the goal", moves)};
  }

  [[nodiscard]] Bounds bounds() const {
    const Size size = game_.maze().size();
    return {{0, 0, -size.height}, {size.width, 1, 0}};
  }

  maze::Game game_;
  std::optional<bool> solver_notes_;
};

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
          {"--camera", "NAME", cameras().list() + " (self)",
           [&](std::string_view text) { game.camera = cameras().parse(text); }},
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
  const std::string model = options.file.empty() ? "maze" : options.file.stem().string();
  check(options.draw, std::span(&model, 1), inputs_to_keep(options, model));

  const maze::GameDesc desc = describe_game(options);
  Engine engine = start_engine(options.draw);
  MazeSubject subject(engine, desc, options.solver_notes);
  subject.advance(options.draw.timeline.start);
  if (options.paused) {
    Input pause;
    pause.pressed.set(Key::p);
    subject.handle(pause);
  }
  show({"maze", model, options.draw, engine, subject});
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

// The maze that walks itself (CMake target `daedal::maze`). It needs no window:
//
//   daedal::maze::Game game(engine, {.size = {24, 16}});
//   game.advance(12.5);
//   const daedal::View view = game.prepare_frame({.size = size});
//   engine.render_image(game.scene(), view, size).save("maze.png");
#pragma once

#include <cstdint>
#include <daedal/camera.hpp>
#include <daedal/handle.hpp>
#include <daedal/image.hpp>
#include <daedal/input.hpp>
#include <daedal/maze_layout.hpp>
#include <daedal/maze_solver.hpp>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daedal {
class Engine;
class Scene;
}  // namespace daedal

namespace daedal::maze {

/// The most pieces that a quad's side is cut into.
inline constexpr int max_tessellation = 32;

/// The names of the themes, in the order in which they follow each other.
std::vector<std::string> theme_names();

/// Where a game is seen from.
enum class CameraMode {
  self,   ///< The walker's eyes, 0.5 m above the floor.
  sky,    ///< Above the maze; it orbits and zooms.
  free,   ///< Flies anywhere, as `FreeLook` does.
  chase,  ///< Behind the walker, and never beyond a wall.
};

/// Image files that replace every theme's own textures. An empty path replaces nothing.
struct TextureFiles {
  std::filesystem::path wall{};
  std::filesystem::path floor{};
  std::filesystem::path roof{};
  std::filesystem::path sky{};  ///< Any layout that `Engine::create_skybox` takes.
};

/// How a game begins.
struct GameDesc {
  /// Of generated mazes, in cells.
  Size size{16, 16};
  /// Decides the mazes and the autopilot's choices. The first maze is `Maze::generate(size, seed)`.
  std::uint64_t seed = 314159;
  /// A maze to run again and again, instead of generated ones.
  std::optional<Maze> maze{};
  /// The camera to begin with.
  CameraMode camera = CameraMode::self;
  /// One of `solver_names()`; empty is the first.
  std::string_view solver{};
  /// The theme to begin with: one of `theme_names()`; empty is the first.
  std::string_view theme{};
  /// Each cell's floor, roof and walls are grids of this many quads a side, up to
  /// `max_tessellation`.
  int tessellation = 1;
  TextureFiles textures{};
  /// A folder whose pictures hang on some walls, instead of the generated ones.
  std::filesystem::path adverts{};
  /// A model file that faces +Z, to show for the walker instead of the generated figure. It is
  /// scaled to fit, and strides with a clip named like "run" or "walk", or else with its first.
  std::filesystem::path character{};
  /// Replaces `solver`. It is called for each maze, and each time that a given one restarts.
  SolverFactory own_solver{};
};

/// The picture that a game is about to be drawn into.
struct FrameDesc {
  /// In pixels; only the shape matters.
  Size size{1280, 720};
  /// From 0, the moment before the last `Game::advance`, to 1, the moment after it.
  float blend = 1.0F;
  /// Replaces the game's own camera.
  std::optional<Camera> camera{};
  /// Above 0, replaces the vertical field of view of the game's own camera, in radians.
  float view_angle = 0.0F;
  /// Leaves out what walls hide. Turning it off only makes the same picture slower, though
  /// the edges of shadows may shift.
  bool portal_culling = true;
  /// A linear colour to show instead of the sky.
  std::optional<glm::vec3> background{};
  /// Whether the sun casts shadows. By default it does, but for the walker's own view in
  /// every theme but "mirrors".
  std::optional<bool> shadows{};
  /// Whether the solver's visited cells, frontier and route show from above. By default they do
  /// for the sky camera.
  std::optional<bool> solver_notes{};
};

/// One cell's own look. A null material is the theme's.
struct CellMaterials {
  Material floor{};
  Material walls{};  ///< The faces that look into the cell.
  Material roof{};
};

/// How a game stands.
struct GameStatus {
  /// How often a goal has been reached.
  std::uint64_t solved = 0;
  /// Where the walker is.
  Cell cell{};
  /// `Maze::shortest_path` of the current maze.
  int shortest_path = -1;
  /// One of `theme_names()`; it stays valid for good.
  std::string_view theme{};
  /// These follow the keys that `Game::handle` takes.
  CameraMode camera = CameraMode::self;
  bool autopilot = true;
  bool paused = false;
  /// Exactly where the walker is, in cells east and north of the maze's south-west corner.
  glm::dvec2 position{0.0};
  /// Which way it faces, in radians clockwise from north.
  float heading = 0.0F;
};

/// A maze, a walker in it, and the scene that shows them. Its engine must outlive it, and
/// not be moved meanwhile. It belongs to the thread that uses that engine.
class Game {
 public:
  /// Throws for a value out of range, an unknown name, or a file that cannot be read.
  explicit Game(Engine& engine, const GameDesc& desc = {});
  Game(Game&& other) noexcept;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  /// Takes input; give it each press and mouse movement once. M, C, K and F choose the own, chase,
  /// sky and free camera, P pauses, Space switches the autopilot, and N begins a new maze. Held
  /// keys act in every `advance` until the next call.
  void handle(const Input& input);
  /// Lets time pass. The autopilot's route and timing do not depend on how time is cut up.
  /// Throws if a solver chooses a way through a wall.
  void advance(double seconds);
  /// Fills `scene()` with what one picture shows, and returns the view to draw it with. Widening
  /// or moving that view's camera afterwards would show gaps: use `FrameDesc::camera`.
  View prepare_frame(const FrameDesc& frame = {});

  /// The scene to draw. Nodes that you add to it stay.
  Scene& scene();
  /// The current maze.
  [[nodiscard]] const Maze& maze() const;
  /// How the game stands now.
  [[nodiscard]] GameStatus status() const;
  /// The fewest moves from the walker's cell to a goal, or -1 if there is no way. The first call in
  /// each maze searches all of it.
  int moves_to_goal();

  /// Gives a cell its own materials until a different maze begins. They stay yours to destroy.
  void set_cell_materials(Cell cell, const CellMaterials& materials);

 private:
  std::unique_ptr<class GameState> state_;
};

}  // namespace daedal::maze

// Many mazes at once: each is a grid of nodes that show the pieces of a shared kit.
#include <daedal/maze_worlds.hpp>
#include <daedal/scene.hpp>
#include <optional>

#include "maze/fail.hpp"
#include "maze/world/cell_kit.hpp"
#include "maze/world/lantern.hpp"
#include "maze/world/portal_culler.hpp"

namespace daedal::maze {
namespace {

constexpr std::size_t max_worlds = 16384;

// The scene of one maze.
class CellWorld {
 public:
  explicit CellWorld(Engine& engine)
      : scene(engine), sun_(scene.add(Light{})), lantern_(scene.add(Light{})) {}

  void build(const Maze& next, const CellKit& kit) {
    maze = next;
    const auto [width, height] = next.size();
    const std::size_t count = cell_count({width + 2, height + 2});
    while (cells_.size() < count) cells_.push_back({scene.add(NodeDesc{})});
    shown_.reserve(cells_.size());
    shown_before_.reserve(cells_.size());
    for (std::size_t spare = count; spare < cells_.size(); ++spare) {
      scene.set_mesh(cells_[spare].node, {});
    }
    for_each_cell([&](Cell cell) {
      const Node node = cells_[number_of(cell)].node;
      const CellKit::Piece& piece = kit.piece_for(next, cell);
      scene.set_mesh(node, piece.mesh, piece.materials);
      scene.set_transform(node, {.position = to_world({cell.x, cell.y}, 0)});
    });
    show_all();
  }

  void light(const Lighting& lighting, Texture sky) {
    scene.set_environment({sky, lighting.sky, lighting.ground});
    scene.set_light(sun_, {.color = lighting.sun, .direction = -lighting.towards_sun});
    scene.set_light(lantern_, lantern_of(lighting));
  }

  void hang_lantern(const Camera& camera) {
    const glm::vec3 back = glm::normalize(camera.rotation) * glm::vec3(0, 0, 1);
    const PlanPoint place = to_plan(camera.position) + to_plan(back) * lantern_setback;
    scene.set_transform(lantern_, {.position = to_world(place, lantern_height)});
  }

  // These two hide the rest. Only the cells that come or go reach the scene.
  void show(std::span<const Cell> cells) {
    begin_showing();
    for (const Cell cell : cells) show(cell);
    end_showing();
  }
  void show_all() {
    begin_showing();
    for_each_cell([this](Cell cell) { show(cell); });
    end_showing();
  }

  // With the ring just outside the maze.
  [[nodiscard]] Area area() const { return {{-1, -1}, {maze->size().width, maze->size().height}}; }

  Scene scene;
  std::optional<Maze> maze;

 private:
  struct Slot {
    Node node;
    std::uint64_t last_shown = 0;
  };

  [[nodiscard]] std::uint32_t number_of(Cell cell) const {
    return (cell.y + 1) * (maze->size().width + 2) + cell.x + 1;
  }

  template <typename Visit>
  void for_each_cell(const Visit& visit) const {
    const auto [first, last] = area();
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
    }
  }

  void begin_showing() {
    ++showing_;
    shown_before_.swap(shown_);
    shown_.clear();
  }
  void show(Cell cell) {
    Slot& slot = cells_[number_of(cell)];
    if (std::exchange(slot.last_shown, showing_) == showing_) return;
    shown_.push_back(number_of(cell));
    scene.set_visible(slot.node, true);
  }
  void end_showing() {
    for (const std::uint32_t number : shown_before_) {
      if (cells_[number].last_shown != showing_) scene.set_visible(cells_[number].node, false);
    }
  }

  Node sun_;
  Node lantern_;
  std::vector<Slot> cells_;
  std::vector<std::uint32_t> shown_;
  std::vector<std::uint32_t> shown_before_;
  std::uint64_t showing_ = 0;
};

}  // namespace

class WorldsState {
 public:
  WorldsState(Engine& engine, std::size_t count)
      : engine_(&engine), decor_(engine, {}), kits_(themes().size()) {
    worlds_.reserve(count);
    while (worlds_.size() < count) worlds_.emplace_back(engine);
  }

  void set_maze(std::size_t number, const Maze& maze, std::size_t theme) {
    CellWorld& chosen = world(number);
    const auto [width, height] = maze.size();
    if (std::max(width, height) > max_world_side) {
      fail(ErrorKind::limit, "a world's maze can have at most {} cells a side, not {}x{}",
           max_world_side, width, height);
    }
    const Look& look = decor_.look(theme);
    if (!kits_[theme]) kits_[theme].emplace(*engine_, look, decor_.furnishings());
    chosen.build(maze, *kits_[theme]);
    chosen.light(themes()[theme].lighting, look.skybox);
  }

  BatchView look(std::size_t number, const Camera& camera, Size size) {
    CellWorld& seen = world_with_maze(number);
    if (size.width < 1 || size.height < 1) {
      fail(ErrorKind::invalid_argument, "a view of {}x{} pixels has no shape", size.width,
           size.height);
    }
    seen.hang_lantern(camera);
    if (PortalCuller::applies(*seen.maze, camera)) {
      const float aspect = float(size.width) / float(size.height);
      seen.show(culler_.visible_cells({*seen.maze}, seen.area(), camera, aspect));
    } else {
      seen.show_all();
    }
    return {&seen.scene, {.camera = camera}};
  }

  [[nodiscard]] std::size_t count() const { return worlds_.size(); }

  CellWorld& world(std::size_t number) {
    if (number >= worlds_.size()) {
      fail(ErrorKind::invalid_argument, "there is no world {} among {}", number, worlds_.size());
    }
    return worlds_[number];
  }

  CellWorld& world_with_maze(std::size_t number) {
    if (!world(number).maze) fail(ErrorKind::invalid_argument, "world {} has no maze yet", number);
    return worlds_[number];
  }

 private:
  Engine* engine_;
  Decor decor_;
  std::vector<std::optional<CellKit>> kits_;  // By theme.
  PortalCuller culler_{max_world_side + 2};
  std::vector<CellWorld> worlds_;
};

Worlds::Worlds(Engine& engine, std::size_t count) {
  if (count > max_worlds) {
    fail(ErrorKind::limit, "there can be at most {} worlds, not {}", max_worlds, count);
  }
  state_ = std::make_unique<WorldsState>(engine, count);
}
Worlds::Worlds(Worlds&& other) noexcept = default;
Worlds& Worlds::operator=(Worlds&& other) noexcept = default;
Worlds::~Worlds() = default;

void Worlds::set_maze(std::size_t world, const Maze& maze, std::string_view theme) {
  state_->set_maze(world, maze, find_theme(theme));
}

BatchView Worlds::prepare_frame(std::size_t world, const Camera& camera, Size size) {
  return state_->look(world, camera, size);
}

std::size_t Worlds::count() const { return state_->count(); }

const Maze& Worlds::maze(std::size_t world) const { return *state_->world_with_maze(world).maze; }

Scene& Worlds::scene(std::size_t world) { return state_->world(world).scene; }

}  // namespace daedal::maze

// Many mazes at once, each with a scene of its own, for agents and data sets (CMake target
// `daedal::maze`). See examples/agents.cpp.
#pragma once

#include <cstddef>
#include <daedal/batch.hpp>
#include <daedal/maze_layout.hpp>
#include <memory>
#include <string_view>

namespace daedal {
class Engine;
}  // namespace daedal

namespace daedal::maze {

/// The most cells along either side of a maze in `Worlds`.
inline constexpr int max_world_side = 256;

/// Scenes that share their textures and meshes, so that a maze costs one node for each cell. They
/// have no walker, markers, adverts, water, mirrors or panes. The engine must outlive them, and not
/// be moved meanwhile. They belong to the thread that uses it.
class Worlds {
 public:
  /// Makes up to 16384 worlds, each with no maze yet.
  Worlds(Engine& engine, std::size_t count);
  Worlds(Worlds&& other) noexcept;
  Worlds& operator=(Worlds&& other) noexcept;
  ~Worlds();

  /// Builds a maze in a world, in one of `theme_names()`; empty is the first. It allocates only
  /// for a theme's first use, or for a larger maze than the world has had.
  void set_maze(std::size_t world, const Maze& maze, std::string_view theme = {});
  /// Lights a world for a camera, leaves in its scene just the cells that walls do not hide, and
  /// returns the view to draw. A world serves one camera at a time. Eyes are 0.5 m above the floor.
  BatchView prepare_frame(std::size_t world, const Camera& camera, Size size);

  /// How many worlds there are. The functions here throw for a number that is not below it.
  [[nodiscard]] std::size_t count() const;
  /// Throws if the world has none yet.
  [[nodiscard]] const Maze& maze(std::size_t world) const;
  /// Nodes that you add to it stay.
  Scene& scene(std::size_t world);

 private:
  std::unique_ptr<class WorldsState> state_;
};

}  // namespace daedal::maze

// The scene that shows a simulation: it holds, for each frame, just what the camera may see.
#pragma once

#include <daedal/scene.hpp>
#include <optional>

#include "maze/character/character.hpp"
#include "maze/play/simulation.hpp"
#include "maze/world/chunk_pool.hpp"
#include "maze/world/markers.hpp"
#include "maze/world/portal_culler.hpp"
#include "maze/world/solver_notes.hpp"

namespace daedal::maze {

// One picture of a simulation.
struct Shot {
  Camera camera;
  float aspect = 1.0F;
  Pose walker;
  double seconds = 0.0;      // Of play.
  double seconds_ago = 0.0;  // Before the simulation's present.
  bool portal_culling = true;
  bool shows_sky = true;
  bool shadows = false;
  bool is_own_view = false;
  bool shows_notes = false;
};

class World {
 public:
  // The simulation must outlive it.
  World(Engine& engine, const Simulation& simulation, const GameDesc& desc);

  void prepare(const Shot& shot);
  void set_cell_materials(Cell cell, const CellMaterials& materials);

  Scene& scene() { return scene_; }
  // A position in `themes()`.
  [[nodiscard]] std::size_t theme() const;
  // No more than a square of this many cells a side is shown at once.
  [[nodiscard]] int widest_view() const { return widest_view_; }

 private:
  void follow_maze();
  void follow_theme(bool shows_sky);
  void place_sun(bool shadows);
  void place_lantern(const Pose& walker, bool shows_walker);
  Blueprint blueprint();
  // Whole chunks, up to `width` cells a side.
  [[nodiscard]] Area area_around(PlanPoint center, int width) const;
  void show_all(const Blueprint& blueprint, const Area& area);
  void show_notes(const Shot& shot);
  void show_chunks(const Shot& shot);
  void show_shading_chunks(const Blueprint& blueprint, const Area& area, Cell chunk);

  Engine* engine_;
  const Simulation* simulation_;
  std::size_t first_theme_;
  int tessellation_;
  int widest_view_;

  Decor decor_;
  Scene scene_;
  Node sun_;
  Node lantern_;
  Markers markers_;
  Character character_;
  PortalCuller culler_;
  std::optional<ChunkPool> chunks_;   // Made for the first frame, when the theme is known.
  std::optional<SolverNotes> notes_;  // Made for the first frame that shows them.

  OwnMaterials own_materials_;
  std::uint64_t shown_maze_;  // Its seed.
  std::optional<std::size_t> shown_theme_;
  bool shows_sky_ = true;
};

}  // namespace daedal::maze

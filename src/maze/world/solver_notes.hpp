// Shows what the solver knows: tinted cells and a line for the route. They lie level with the tops
// of the walls, which would hide most of the floor.
#pragma once

#include <daedal/scene.hpp>
#include <optional>

#include "maze/play/simulation.hpp"
#include "maze/world/chunk.hpp"
#include "toolkit/mesh_lists.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::maze {

class SolverNotes {
 public:
  // It makes room at once for the notes of this many cells.
  SolverNotes(Engine& engine, Scene& scene, std::size_t most_cells);

  // They fade as `eye` nears the walker, whom they would veil.
  void show(const Simulation& simulation, const Area& area, const glm::vec3& eye);
  void hide();

 private:
  void lay_out(const Solver& solver, const Area& cells);

  Engine* engine_;
  Scene* scene_;
  toolkit::OwnedResources owned_;
  toolkit::MeshLists sheet_;  // Level rectangles.
  Mesh mesh_;
  Node node_;
  float opacity_ = 1.0F;
  // What the mesh was made from: the solver's changes, and the first cell.
  std::optional<std::pair<std::uint64_t, Cell>> shown_;
};

}  // namespace daedal::maze

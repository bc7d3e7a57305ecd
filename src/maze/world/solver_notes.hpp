// Shows what the solver knows: tinted cells and a line for the route. They lie level with the tops
// of the walls, which would hide most of the floor.
#pragma once

#include <daedal/scene.hpp>
#include <optional>
#include <vector>

#include "maze/play/simulation.hpp"
#include "maze/world/chunk.hpp"
#include "maze/world/owned_resources.hpp"

namespace daedal::maze {

class SolverNotes {
 public:
  // It makes room at once for the notes of this many cells.
  SolverNotes(Engine& engine, Scene& scene, std::size_t most_cells);

  // They fade as `eye` nears the walker, whom they would veil.
  void show(const Simulation& simulation, const Area& area, const glm::vec3& eye);
  void hide();

 private:
  // Level rectangles, as one mesh.
  struct Sheet {
    void add(PlanPoint low, PlanPoint high, float height, const glm::vec4& color);
    void clear();
    [[nodiscard]] MeshDesc desc() const;

    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> colors;
    std::vector<std::uint32_t> indices;
  };

  void lay_out(const Solver& solver, const Area& cells);

  Engine* engine_;
  Scene* scene_;
  OwnedResources owned_;
  Sheet sheet_;
  Mesh mesh_;
  Node node_;
  float opacity_ = 1.0F;
  // What the mesh was made from: the solver's changes, and the first cell.
  std::optional<std::pair<std::uint64_t, Cell>> shown_;
};

}  // namespace daedal::maze

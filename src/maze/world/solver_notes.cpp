#include "maze/world/solver_notes.hpp"

#include "maze/art/paint.hpp"

namespace daedal::maze {
namespace {

// Metres.
constexpr float tint_height = wall_height - 1.0F / 32;
constexpr float route_height = wall_height + 1.0F / 32;
constexpr double route_half_width = 0.09;
constexpr float faintest_within = 2.0F;
constexpr float plainest_beyond = 7.0F;
constexpr float least_opacity = 0.35F;

glm::vec4 tint_of(CellState state) {
  return state == CellState::visited ? glm::vec4(from_srgb(rgb(0x1F6BFF)), 0.6F)
                                     : glm::vec4(from_srgb(rgb(0xFF9A1A)), 0.8F);
}

void add_level_rectangle(toolkit::MeshLists& sheet, PlanPoint low, PlanPoint high, float height,
                         const glm::vec4& color) {
  for (const PlanPoint corner : {low, {high.x, low.y}, high, {low.x, high.y}}) {
    sheet.positions.push_back(to_world(corner, height));
    sheet.normals.emplace_back(0, 1, 0);
    sheet.colors.push_back(color);
  }
  sheet.close_face(4);
}

}  // namespace

SolverNotes::SolverNotes(Engine& engine, Scene& scene, std::size_t most_cells)
    : engine_(&engine), scene_(&scene), owned_(engine) {
  for (std::size_t i = 0; i < 2 * most_cells; ++i) {
    add_level_rectangle(sheet_, {0, 0}, {1, 1}, 0, {});
  }
  mesh_ = owned_.keep(engine.create(sheet_.desc()));
  const Material material =
      owned_.keep(engine.create(MaterialDesc{.unlit = true, .alpha_mode = AlphaMode::blend}));
  node_ = scene.add({.mesh = mesh_, .material = material, .shadows = {false, false}});
  scene.set_draw_callback(node_, [this](DrawParameters& draw) { draw.tint.a = opacity_; });
}

void SolverNotes::show(const Simulation& simulation, const Area& area, const glm::vec3& eye) {
  const auto [width, height] = simulation.maze().size();
  const Area cells{{std::max(area.first.x, 0), std::max(area.first.y, 0)},
                   {std::min(area.last.x, width - 1), std::min(area.last.y, height - 1)}};
  if (const std::pair wanted(simulation.solver_changes(), cells.first); shown_ != wanted) {
    shown_ = wanted;
    lay_out(simulation.solver(), cells);
    if (!sheet_.indices.empty()) engine_->update(mesh_, sheet_.desc());
  }
  scene_->set_visible(node_, !sheet_.indices.empty());
  const float distance = glm::distance(eye, to_world(simulation.pose().position, wall_height));
  opacity_ = blended(least_opacity, 1.0F, ramp(faintest_within, plainest_beyond, distance));
}

void SolverNotes::hide() { scene_->set_visible(node_, false); }

// Triangles blend in their order, so the route comes last. Like cells in a row share a rectangle.
void SolverNotes::lay_out(const Solver& solver, const Area& cells) {
  sheet_.clear();
  for (int y = cells.first.y; y <= cells.last.y; ++y) {
    for (int x = cells.first.x; x <= cells.last.x;) {
      const int from = x;
      const CellState state = solver.note({x, y}).state;
      while (++x <= cells.last.x && solver.note({x, y}).state == state) continue;
      if (state != CellState::unknown) {
        add_level_rectangle(sheet_, {from, y}, {x, y + 1}, tint_height, tint_of(state));
      }
    }
  }
  for (int y = cells.first.y; y <= cells.last.y; ++y) {
    for (int x = cells.first.x; x <= cells.last.x; ++x) {
      const std::optional<Direction> way = solver.note({x, y}).route;
      if (!way) continue;
      const PlanPoint from = center_of({x, y});
      const PlanPoint to = from + step_of(*way);
      add_level_rectangle(sheet_, glm::min(from, to) - route_half_width,
                          glm::max(from, to) + route_half_width, route_height, glm::vec4(1.0F));
    }
  }
}

}  // namespace daedal::maze

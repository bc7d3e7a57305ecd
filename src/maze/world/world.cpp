// The scene that shows a simulation: it holds, for each frame, just what the camera may see.
#include "maze/world/world.hpp"

#include <glm/geometric.hpp>

#include "maze/fail.hpp"
#include "maze/world/lantern.hpp"
#include "toolkit/directions.hpp"

namespace daedal::maze {
namespace {

// Metres. Where the character shows, the lantern keeps far enough from its head not to bleach it.
constexpr float raised_lantern_height = 0.95F;
constexpr double raised_lantern_setback = 0.3;
// A camera nearer than this to the walker's eyes is inside the character.
constexpr float least_distance_to_show = 0.25F;

// A sun as low as the sky shows it would leave every corridor's floor in the shade. Where it casts
// shadows, it stands so high that a wall's reaches this far, in metres.
constexpr float wall_shadow_length = 0.55F;

// Where reflections can show what is out of sight, a square of this many cells a side is shown too.
constexpr int reflected_reach = 5 * chunk_side;
// For the walker to see itself there, the figure stands with its nose just behind the eye.
constexpr float figure_setback = 0.16F;

int checked_tessellation(int tessellation) {
  if (tessellation < 1 || tessellation > max_tessellation) {
    fail(ErrorKind::invalid_argument, "the tessellation must be from 1 to {}, not {}",
         max_tessellation, tessellation);
  }
  return tessellation;
}

// Finer geometry is shown over a smaller area, which keeps it to about four million vertices.
int widest_view_at(int tessellation) {
  constexpr int most_cells = 128;
  constexpr int most_vertices_a_side = 1056;
  return std::min(most_cells, most_vertices_a_side / (tessellation + 1)) / chunk_side * chunk_side;
}

// Around what point a camera sees the most: from above, where it looks; else where it is.
PlanPoint center_of_interest(const Camera& camera, int widest_view) {
  const PlanPoint eye = to_plan(camera.position);
  const glm::vec3 ahead = toolkit::forward_of(camera.rotation);
  if (camera.position.y <= wall_height || ahead.y >= 0) return eye;
  const double to_floor = camera.position.y / -ahead.y;
  const double still_near = widest_view / 4.0 + 2.0 * camera.position.y;
  return eye + to_plan(ahead) * std::min(to_floor, still_near);
}

}  // namespace

World::World(Engine& engine, const Simulation& simulation, const GameDesc& desc)
    : engine_(&engine),
      simulation_(&simulation),
      first_theme_(find_theme(desc.theme)),
      tessellation_(checked_tessellation(desc.tessellation)),
      widest_view_(widest_view_at(tessellation_)),
      decor_(engine, desc),
      scene_(engine),
      sun_(scene_.add(Light{})),
      lantern_(scene_.add(Light{})),
      markers_(engine, scene_),
      character_(engine, scene_, desc.character),
      culler_(widest_view_ + 2),
      shown_maze_(simulation.maze_seed()) {}

void World::prepare(const Shot& shot) {
  follow_maze();
  follow_theme(shot.shows_sky);
  const glm::vec3 walker_eye = to_world(shot.walker.position, eye_height);
  const bool shows_walker =
      glm::distance(shot.camera.position, walker_eye) > least_distance_to_show;
  place_sun(shot.shadows);
  place_lantern(shot.walker, shows_walker);
  if (shows_walker) {
    character_.show(*simulation_, shot.seconds_ago, shot.seconds);
  } else if (shot.is_own_view && themes()[theme()].is_glazed && character_.is_mouse()) {
    character_.show(*simulation_, shot.seconds_ago, shot.seconds, figure_setback);
  } else {
    character_.hide();
  }
  markers_.place(simulation_->maze(), shot.walker, shot.seconds, shot.camera.position);
  show_chunks(shot);
  show_notes(shot);
}

void World::set_cell_materials(Cell cell, const CellMaterials& materials) {
  const Size size = simulation_->maze().size();
  if (!simulation_->maze().contains(cell)) {
    fail(ErrorKind::invalid_argument, "cell ({}, {}) is outside the {}x{} maze", cell.x, cell.y,
         size.width, size.height);
  }
  for (const Material material : {materials.floor, materials.walls, materials.roof}) {
    if (material && !engine_->resources().contains(material)) {
      fail(ErrorKind::invalid_handle, "a material for cell ({}, {}) is destroyed or foreign",
           cell.x, cell.y);
    }
  }
  follow_maze();
  own_materials_[cell_index(size, cell)] = materials;
  if (chunks_) chunks_->invalidate(chunk_of(cell, size));
}

std::size_t World::theme() const {
  return (first_theme_ + simulation_->theme_changes()) % themes().size();
}

void World::follow_maze() {
  if (shown_maze_ == simulation_->maze_seed()) return;
  shown_maze_ = simulation_->maze_seed();
  own_materials_.clear();
  if (chunks_) chunks_->invalidate_all();
}

void World::follow_theme(bool shows_sky) {
  // Painting a theme takes several frames' time, which does not show while the walker stands.
  if (simulation_->is_waiting()) decor_.look((theme() + 1) % themes().size());
  if (shown_theme_ == theme() && shows_sky_ == shows_sky) return;
  const Lighting& lighting = themes()[theme()].lighting;
  const Texture sky = shows_sky ? decor_.look(theme()).skybox : Texture{};
  scene_.set_environment({sky, lighting.sky, lighting.ground});
  scene_.set_light(lantern_, lantern_of(lighting));
  markers_.set_walker_color(themes()[theme()].walker);
  if (chunks_) {
    chunks_->invalidate_all();
    chunks_->make_room_for(blueprint());
  }
  shown_theme_ = theme();
  shows_sky_ = shows_sky;
}

void World::place_sun(bool shadows) {
  const Lighting& lighting = themes()[theme()].lighting;
  glm::vec3 towards = lighting.towards_sun;
  // In a glazed theme it stays low enough to shine through the panes.
  if (shadows && !themes()[theme()].is_glazed) {
    towards.y = glm::length(glm::vec2(towards.x, towards.z)) / wall_shadow_length;
  }
  scene_.set_light(sun_, {.color = lighting.sun, .direction = -towards, .casts_shadows = shadows});
}

void World::place_lantern(const Pose& walker, bool shows_walker) {
  const PlanPoint ahead = step_along(walker.heading);
  const PlanPoint place =
      walker.position - ahead * (shows_walker ? raised_lantern_setback : lantern_setback);
  const float height = shows_walker ? raised_lantern_height : lantern_height;
  scene_.set_transform(lantern_, {.position = to_world(place, height)});
}

Blueprint World::blueprint() {
  return {simulation_->maze(), decor_.look(theme()), decor_.furnishings(),
          own_materials_,      shown_maze_,          tessellation_};
}

Area World::area_around(PlanPoint center, int width) const {
  const Size size = simulation_->maze().size();
  const auto first_chunk = [width](double middle, int side) {
    const int last_start = std::max(side + chunk_side - 1 - width, 0);
    // In this order a camera that is not a number gives 0, and is left for the engine to refuse.
    const double start = std::max(0.0, std::min<double>(middle - width / 2.0, last_start));
    return static_cast<int>(start) / chunk_side * chunk_side;
  };
  const Cell first{first_chunk(center.x, size.width), first_chunk(center.y, size.height)};
  const Cell last = chunk_of({first.x + width - 1, first.y + width - 1}, size);
  return cells_of(first, last, size);
}

void World::show_notes(const Shot& shot) {
  if (!shot.shows_notes) {
    if (notes_) notes_->hide();
    return;
  }
  const auto [width, height] = simulation_->maze().size();
  const Size shown{std::min(width, widest_view_), std::min(height, widest_view_)};
  if (!notes_) notes_.emplace(*engine_, scene_, cell_count(shown));
  const Area area = area_around(center_of_interest(shot.camera, widest_view_), widest_view_);
  notes_->show(*simulation_, area, shot.camera.position);
}

void World::show_chunks(const Shot& shot) {
  const Blueprint plan = blueprint();
  if (!chunks_) chunks_.emplace(*engine_, scene_, plan);

  const Area area = area_around(center_of_interest(shot.camera, widest_view_), widest_view_);
  const bool may_see_roof =
      shot.camera.position.y < wall_height || shot.camera.orthographic_height > 0;
  chunks_->begin_frame(may_see_roof);
  if (shot.portal_culling && PortalCuller::applies(plan.maze, shot.camera)) {
    Walls walls{plan.maze};
    if (plan.look.glazing) walls.openings.emplace(plan.seed);
    for (const Cell chunk : culler_.visible_chunks(walls, area, shot.camera, shot.aspect)) {
      chunks_->show(plan, chunk);
      if (shot.shadows) show_shading_chunks(plan, area, chunk);
    }
    if (plan.look.glazing || engine_->backend() == Backend::trace) {
      // Around the middle of the eye's chunk, so that it changes only as the eye leaves that.
      show_all(plan,
               area_around(to_plan(shot.camera.position) + chunk_side / 2.0, reflected_reach));
    }
  } else {
    show_all(plan, area);
  }
  chunks_->end_frame();
}

void World::show_all(const Blueprint& blueprint, const Area& area) {
  const Cell first = chunk_of(area.first, blueprint.maze.size());
  const Cell last = chunk_of(area.last, blueprint.maze.size());
  for (int y = first.y; y <= last.y; y += chunk_side) {
    for (int x = first.x; x <= last.x; x += chunk_side) chunks_->show(blueprint, {x, y});
  }
}

// Walls out of sight may cast shadows into it, from the three chunks on the sun's side.
void World::show_shading_chunks(const Blueprint& blueprint, const Area& area, Cell chunk) {
  const PlanPoint sunwards = to_plan(themes()[theme()].lighting.towards_sun);
  const int x = chunk.x + (sunwards.x < 0 ? -chunk_side : chunk_side);
  const int y = chunk.y + (sunwards.y < 0 ? -chunk_side : chunk_side);
  for (const Cell other : {Cell{x, chunk.y}, Cell{chunk.x, y}, Cell{x, y}}) {
    if (area.contains(other) && blueprint.maze.contains(other)) chunks_->show(blueprint, other);
  }
}

}  // namespace daedal::maze

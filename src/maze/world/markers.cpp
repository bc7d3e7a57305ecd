// The things that float in the maze: gems over the start and the goals, and the walker's arrow.
#include "maze/world/markers.hpp"

#include <glm/geometric.hpp>
#include <vector>

#include "maze/world/decor.hpp"

namespace daedal::maze {
namespace {

constexpr double seconds_a_turn = 4.0;

// Counter-clockwise as seen from above.
constexpr std::array<glm::vec3, 4> gem_outline{
    {{0.16F, 0, 0}, {0, 0, -0.16F}, {-0.16F, 0, 0}, {0, 0, 0.16F}}};
constexpr std::array<glm::vec3, 4> arrow_outline{
    {{0.3F, 0, 0.3F}, {0, 0, -0.42F}, {-0.3F, 0, 0.3F}, {0, 0, 0.14F}}};
constexpr float gem_half_height = 0.26F;
constexpr float arrow_half_height = 0.1F;
// Metres from the camera.
constexpr float arrow_gone_within = 3.0F;
constexpr float arrow_whole_beyond = 9.0F;

// Two flat-shaded pyramids on one outline.
Mesh create_bipyramid(Engine& engine, std::span<const glm::vec3> outline, float half_height) {
  const glm::vec3 apex(0, half_height, 0);
  std::vector<glm::vec3> positions;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const glm::vec3& next = outline[(i + 1) % outline.size()];
    positions.insert(positions.end(), {outline[i], next, apex, next, outline[i], -apex});
  }
  return engine.create(MeshDesc{.positions = positions});
}

MaterialDesc glowing(const Color& color) {
  const glm::vec3 linear = from_srgb(color);
  return {.base_color = {linear * 0.7F, 1}, .emissive = linear * 0.35F, .specular = 0};
}

// Above the roof at `point`.
Transform hovering(PlanPoint point, float heading, float half_height, const glm::vec3& eye) {
  constexpr float metres_at_own_size = 10.0F;
  constexpr float largest_scale = 8.0F;
  const float distance = glm::distance(eye, to_world(point, wall_height));
  const float scale = std::min(largest_scale, std::max(1.0F, distance / metres_at_own_size));
  return {.position = to_world(point, wall_height + (half_height + 0.1F) * scale),
          .rotation = heading_and_pitch(heading, 0),
          .scale = glm::vec3(scale)};
}

}  // namespace

Markers::Markers(Engine& engine, Scene& scene)
    : engine_(&engine),
      scene_(&scene),
      owned_(engine),
      walker_material_(owned_.keep(engine.create(MaterialDesc{.specular = 0}))) {
  const Mesh gem = owned_.keep(create_bipyramid(engine, gem_outline, gem_half_height));
  const Mesh arrow = owned_.keep(create_bipyramid(engine, arrow_outline, arrow_half_height));
  const Material start_material = owned_.keep(engine.create(glowing(start_color)));
  const Material goal_material = owned_.keep(engine.create(glowing(goal_color)));

  const auto add_marker = [&scene](Mesh mesh, Material material) {
    return scene.add(
        {.mesh = mesh, .material = material, .shadows = {.casts = false, .receives = false}});
  };
  start_ = add_marker(gem, start_material);
  for (Node& goal : goals_) goal = add_marker(gem, goal_material);
  arrow_ = add_marker(arrow, walker_material_);
}

void Markers::set_walker_color(const Color& color) {
  engine_->update(walker_material_, glowing(color));
}

void Markers::place(const Maze& maze, const Pose& walker, double seconds, const glm::vec3& eye) {
  const float spin = static_cast<float>(std::fmod(seconds / seconds_a_turn, 1.0)) * 2 * pi;
  const auto place_gem = [&](Node node, Cell cell) {
    scene_->set_transform(node, hovering(center_of(cell), spin, gem_half_height, eye));
  };
  place_gem(start_, maze.start());
  scene_->set_visible(start_, !maze.is_goal(maze.start()));
  for (std::size_t i = 0; i < goals_.size(); ++i) {
    scene_->set_visible(goals_[i], i < maze.goals().size());
    if (i < maze.goals().size()) place_gem(goals_[i], maze.goals()[i]);
  }

  // The arrow shrinks away as the camera nears, where it would only hide the character.
  Transform arrow = hovering(walker.position, walker.heading, arrow_half_height, eye);
  arrow.scale *= ramp(arrow_gone_within, arrow_whole_beyond, glm::distance(eye, arrow.position));
  scene_->set_visible(arrow_, arrow.scale.x > 0);
  scene_->set_transform(arrow_, arrow);
}

}  // namespace daedal::maze

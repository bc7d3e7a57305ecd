#include "micromouse/arena.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "micromouse/robot.hpp"

namespace daedal::micromouse {
namespace {

// Metres, in a contest maze's proportions: walls 50 mm high and 12 mm thick, to cells of 180 mm.
constexpr float arena_wall_height = 0.28F;
constexpr float half_wall = 0.04F;
constexpr float board_margin = 0.35F;
constexpr float board_depth = 0.25F;
constexpr float tile_half_side = 0.485F;
constexpr float trail_width = 0.045F;
// What lies on the floor, from the bottom up.
constexpr float layer_gap = 0.004F;
constexpr float tile_level = layer_gap;
constexpr float trail_level = 2 * layer_gap;
constexpr float sign_level = 3 * layer_gap;
constexpr float text_level = 4 * layer_gap;

constexpr std::uint32_t bare_tile = 0x3C3F45;
constexpr std::uint32_t trail_blue = 0x3D9BFF;
constexpr int first_crash_bit = 8;

struct WallSite {
  Cell cell;
  Direction side;

  [[nodiscard]] glm::vec2 middle() const {
    return maze::center_of(cell) + maze::step_of(side) / 2.0;
  }
  [[nodiscard]] glm::vec2 half_size() const {
    const glm::vec2 along_a_row(0.5F - half_wall, half_wall);
    const bool is_along_a_row = side == Direction::north || side == Direction::south;
    return is_along_a_row ? along_a_row : glm::vec2(along_a_row.y, along_a_row.x);
  }
  [[nodiscard]] bool is_set_in(const Markings& markings) const {
    return markings.at(cell).walls[static_cast<int>(side)];
  }
};

template <typename Visit>
void for_each_cell(Size size, const Visit& visit) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) visit(Cell{x, y});
  }
}

// Each place where a wall can stand, once.
template <typename Visit>
void for_each_wall_site(Size size, const Visit& visit) {
  for_each_cell(size, [&](Cell cell) {
    visit(WallSite{cell, Direction::north});
    visit(WallSite{cell, Direction::east});
    if (cell.y == 0) visit(WallSite{cell, Direction::south});
    if (cell.x == 0) visit(WallSite{cell, Direction::west});
  });
}

Size half_cell_places(const Maze& maze) { return {2 * maze.size().width, 2 * maze.size().height}; }

std::uint32_t tile_color(const CellMarkings& markings) {
  return markings.color == 0 ? bare_tile : palette[markings.color - 1].srgb;
}

void add_ring(Blocks& blocks, Cell cell, const glm::vec4& color) {
  constexpr float reach = 0.39F;
  for (const Direction side : maze::all_directions) {
    const glm::vec2 middle = maze::center_of(cell) + maze::step_of(side) * double{reach};
    const glm::vec2 along = maze::step_of(maze::turned(side, 1)) * double{reach};
    blocks.add_line(middle - along, middle + along, 0.05F, sign_level, color);
  }
}

// On top of what the mouse ran into, where no wall can hide it.
void add_crash_cross(Blocks& blocks, const Stance& stance) {
  const glm::vec2 middle = position_of(stance.ahead(1));
  for (const glm::vec2 arm : {glm::vec2(0.12F, 0.12F), {0.12F, -0.12F}}) {
    blocks.add_line(middle - arm, middle + arm, 0.07F, arena_wall_height + layer_gap,
                    linear_color(0xFF4DF0));
  }
}

}  // namespace

Arena::Arena(Engine& engine, const Maze& maze, const Recording& recording, bool shadows)
    : engine_(&engine),
      maze_(&maze),
      replay_(maze.size(), recording),
      owned_(engine),
      scene_(engine),
      board_(add_part({.specular = 0}, true)),
      walls_(add_part({.specular = 0}, true)),
      phantom_walls_(add_part({.unlit = true, .alpha_mode = AlphaMode::blend}, false)),
      floor_(add_part({.specular = 0}, false)),
      fresh_trail_(add_part({.specular = 0}, false)),
      text_(add_part({.base_color_texture = owned_.keep(engine.create(paint_alphabet())),
                      .unlit = true,
                      .alpha_mode = AlphaMode::blend},
                     false)),
      robot_(add_part({.roughness = 0.5F}, true)),
      trail_(maze::cell_count(half_cell_places(maze))) {
  scene_.set_environment({.sky_light = glm::vec3(0.55F), .ground_light = glm::vec3(0.35F)});
  scene_.add(Light{.intensity = 1.9F, .direction = {0.45F, -1, -0.35F}, .casts_shadows = shadows});
  build_board();
  blocks_.clear();
  add_robot(blocks_);
  fill(robot_, blocks_.desc());
  blocks_.clear();
  blocks_.add_rectangle({0, 0.5F}, {trail_width / 2, 0.5F}, trail_level, linear_color(trail_blue));
  fill(fresh_trail_, blocks_.desc());
}

void Arena::show(double seconds) {
  replay_.seek(seconds);
  const MousePose pose = replay_.pose_at(seconds);
  scene_.set_transform(robot_.node, {maze::to_world(pose.position, text_level + pose.lift),
                                     heading_and_pitch(pose.heading, 0)});
  stretch_fresh_trail(pose);
  scene_.set_time(seconds);
  if (steps_shown_ == replay_.done().size()) return;
  steps_shown_ = replay_.done().size();
  follow_trail();
  build_walls();
  build_phantom_walls();
  build_floor();
  build_text();
}

Bounds Arena::bounds() const {
  const glm::vec2 size(maze_->size().width, maze_->size().height);
  return {{-board_margin, -board_depth, -size.y - board_margin},
          {size.x + board_margin, arena_wall_height, board_margin}};
}

Arena::Part Arena::add_part(const MaterialDesc& material, bool casts_shadows) {
  const Mesh mesh = owned_.keep(engine_->create(MeshDesc{}));
  return {mesh, scene_.add({.mesh = mesh,
                            .material = owned_.keep(engine_->create(material)),
                            .shadows = {.casts = casts_shadows}})};
}

void Arena::fill(const Part& part, const MeshDesc& desc) {
  scene_.set_visible(part.node, !desc.positions.empty());
  if (!desc.positions.empty()) engine_->update(part.mesh, desc);
}

void Arena::build_board() {
  const Size size = maze_->size();
  const glm::vec2 middle = glm::vec2(size.width, size.height) / 2.0F;
  blocks_.clear();
  blocks_.add_box(middle, middle + board_margin,
                  {-board_depth, 0, linear_color(0x8A6A48), linear_color(0x313337)});
  const Blocks::Solid post{0, arena_wall_height, linear_color(0xC9CCD2), linear_color(0xE9EBEE)};
  for_each_cell({size.width + 1, size.height + 1}, [&](Cell corner) {
    blocks_.add_box({corner.x, corner.y}, glm::vec2(half_wall), post);
  });
  fill(board_, blocks_.desc());
}

// Those that the program has not found are dull, unless it never says what it finds.
void Arena::build_walls() {
  const Blocks::Solid found{0, arena_wall_height, linear_color(0xF4F4F0), linear_color(0xE5281E)};
  const Blocks::Solid unknown{0, arena_wall_height, linear_color(0x5A606A), linear_color(0x7C838F)};
  blocks_.clear();
  for_each_wall_site(maze_->size(), [&](const WallSite& site) {
    if (!maze_->has_wall(site.cell, site.side)) return;
    const bool is_found = site.is_set_in(replay_.markings()) || !replay_.recording().sets_walls();
    blocks_.add_box(site.middle(), site.half_size(), is_found ? found : unknown);
  });
  fill(walls_, blocks_.desc());
}

// Those that the program has set where there are none.
void Arena::build_phantom_walls() {
  const Blocks::Solid phantom{text_level, arena_wall_height, linear_color(0xFFB020, 0.45F),
                              linear_color(0xFFB020, 0.9F)};
  blocks_.clear();
  for_each_wall_site(maze_->size(), [&](const WallSite& site) {
    if (maze_->has_wall(site.cell, site.side) || !site.is_set_in(replay_.markings())) return;
    blocks_.add_box(site.middle(), site.half_size(), phantom);
  });
  fill(phantom_walls_, blocks_.desc());
}

void Arena::follow_trail() {
  const std::span<const Step> done = replay_.done();
  if (done.size() < steps_in_trail_) {
    std::ranges::fill(trail_, 0);
    steps_in_trail_ = 0;
  }
  const auto set_bit = [this](const Stance& stance, int first_bit) {
    trail_[maze::cell_index(half_cell_places(*maze_), {stance.x, stance.y})] |=
        static_cast<std::uint16_t>(1U << (first_bit + stance.heading));
  };
  for (const Step& step : done.subspan(std::exchange(steps_in_trail_, done.size()))) {
    const Motion& motion = step.motion;
    if (motion.kind == Motion::Kind::turn || motion.kind == Motion::Kind::reset) continue;
    for (Stance at = motion.from; at != motion.to; at = at.ahead(1)) set_bit(at, 0);
    if (motion.kind == Motion::Kind::crash) set_bit(motion.to, first_crash_bit);
  }
}

void Arena::stretch_fresh_trail(const MousePose& pose) {
  const std::span<const Step> done = replay_.done();
  const maze::PlanPoint from = position_of(done.empty() ? Stance{} : done.back().motion.to);
  const auto length = static_cast<float>(glm::distance(from, pose.position));
  const bool is_driving = length > trail_width && pose.lift == 0;
  scene_.set_visible(fresh_trail_.node, is_driving);
  if (!is_driving) return;
  scene_.set_transform(
      fresh_trail_.node,
      {maze::to_world(from, 0), heading_and_pitch(pose.heading, 0), {1, 1, length}});
}

void Arena::build_floor() {
  blocks_.clear();
  for_each_cell(maze_->size(), [&](Cell cell) {
    blocks_.add_rectangle(maze::center_of(cell), glm::vec2(tile_half_side), tile_level,
                          linear_color(tile_color(replay_.markings().at(cell))));
  });
  add_ring(blocks_, {}, linear_color(0x4DE08A));
  for (const Cell goal : maze_->goals()) {
    if (goal != Cell{}) add_ring(blocks_, goal, linear_color(0xFFC933));
  }

  const glm::vec4 trail_color = linear_color(trail_blue);
  for_each_cell(half_cell_places(*maze_), [&](Cell place) {
    const unsigned bits = trail_[maze::cell_index(half_cell_places(*maze_), place)];
    for (Stance stance{place.x, place.y, 0}; stance.heading < 8; ++stance.heading) {
      if ((bits >> (first_crash_bit + stance.heading) & 1U) != 0) add_crash_cross(blocks_, stance);
      if ((bits >> stance.heading & 1U) == 0) continue;
      blocks_.add_line(position_of(stance), position_of(stance.ahead(1)), trail_width, trail_level,
                       trail_color);
    }
  });
  fill(floor_, blocks_.desc());
}

void Arena::build_text() {
  letters_.clear();
  for_each_cell(maze_->size(), [&](Cell cell) {
    const CellMarkings& markings = replay_.markings().at(cell);
    const bool is_on_light = linear_color(tile_color(markings)).g > 0.2F;
    letters_.add(cell, markings.label, text_level, {glm::vec3(is_on_light ? 0.0F : 0.9F), 1});
  });
  fill(text_, letters_.desc());
}

}  // namespace daedal::micromouse

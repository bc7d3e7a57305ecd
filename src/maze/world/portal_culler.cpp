// Finding the cells that a camera between floor and roof can see through the open walls.
#include "maze/world/portal_culler.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>

#include "toolkit/directions.hpp"

namespace daedal::maze {
namespace {

using Fan = PortalCuller::Fan;

constexpr Fan all_rays{0.0, 1.0};

Fan overlap(const Fan& first, const Fan& second) {
  return {std::max(first.low, second.low), std::min(first.high, second.high)};
}

// With the rays between the two, which errs on the side of showing.
Fan joined(const Fan& first, const Fan& second) {
  if (first.empty() || second.empty()) return first.empty() ? second : first;
  return {std::min(first.low, second.low), std::max(first.high, second.high)};
}

// A camera as the ground plan shows it.
struct Sight {
  PlanPoint eye;
  // Nearer than this, the near plane may cut a wall open.
  double clipping_reach = 0.0;
  // Normals of the two sides of the view, pointing in. None if it takes in straight up or down.
  std::optional<std::array<PlanPoint, 2>> sides{};
};

Sight sight_of(const Camera& camera, float aspect) {
  const glm::quat rotation = glm::normalize(camera.rotation);
  const float half_height = tangent(camera.view_angle / 2);
  // A shifted view lies within this wider, centred one.
  const glm::vec2 half_size(half_height * aspect * camera.pixel_aspect, half_height);
  const glm::vec3 corner(half_size * (1.0F + glm::abs(camera.shift)), -1);
  Sight sight{to_plan(camera.position), camera.near_plane * glm::length(corner)};

  const PlanPoint ahead = to_plan(toolkit::forward_of(rotation));
  const PlanPoint right(ahead.y, -ahead.x);
  double spread = 0.0;
  for (const glm::vec3 flip : {glm::vec3(1, 1, 1), {-1, 1, 1}, {1, -1, 1}, {-1, -1, 1}}) {
    const PlanPoint ray = to_plan(rotation * (corner * flip));
    constexpr double least_progress = 0.01;
    if (glm::dot(ray, ahead) < least_progress) return sight;
    spread = std::max(spread, std::abs(glm::dot(ray, right)) / glm::dot(ray, ahead));
  }
  spread = spread * 1.01 + 0.01;  // For rounding.
  sight.sides = {ahead * spread + right, ahead * spread - right};
  return sight;
}

// A quarter of the plan. Columns and rows count away from the eye's cell.
class Quadrant {
 public:
  Quadrant(const Walls& walls, const Sight& sight, Direction along_row, Direction along_column)
      : walls_(walls),
        sight_(sight),
        along_row_(along_row),
        along_column_(along_column),
        signs_(step_of(along_row) + step_of(along_column)),
        home_(cell_at(sight.eye)),
        first_corner_((center_of(home_) - sight.eye) * signs_ + 0.5) {}

  [[nodiscard]] Cell cell(int column, int row) const {
    return {home_.x + column * int(signs_.x), home_.y + row * int(signs_.y)};
  }

  [[nodiscard]] Fan rays_in_view() const {
    Fan fan = all_rays;
    if (!sight_.sides) return fan;
    for (const PlanPoint& normal : *sight_.sides) {
      // How far inside this side the rays of slant 0 and 1 are; it is linear between them.
      const PlanPoint inside = normal * signs_;
      if (inside.x < 0 && inside.y < 0) return {};
      if (inside.x < 0) fan.low = std::max(fan.low, inside.x / (inside.x - inside.y));
      if (inside.y < 0) fan.high = std::min(fan.high, inside.x / (inside.x - inside.y));
    }
    return fan;
  }

  // The rays of a cell's fan that go on into the next column, and into the next row.
  [[nodiscard]] Fan into_next_column(const Fan& fan, int column, int row) const {
    const PlanPoint far = first_corner_ + PlanPoint(column, row);
    return through(fan, cell(column, row), along_row_, {far.x, std::max(far.y - 1, 0.0)}, far);
  }
  [[nodiscard]] Fan into_next_row(const Fan& fan, int column, int row) const {
    const PlanPoint far = first_corner_ + PlanPoint(column, row);
    return through(fan, cell(column, row), along_column_, far, {std::max(far.x - 1, 0.0), far.y});
  }

 private:
  // The side runs from `first` to `second`, measured from the eye. It is wider than the gap
  // between its posts, which more than makes up for rounding.
  [[nodiscard]] Fan through(const Fan& fan, Cell from, Direction side, PlanPoint first,
                            PlanPoint second) const {
    if (fan.empty()) return {};
    const double distance = glm::length(glm::min(first, second));
    if (distance <= sight_.clipping_reach + 2 * post_half_width) return fan;
    if (walls_.hide(from, side)) return {};
    return overlap(fan, {first.y / (first.x + first.y), second.y / (second.x + second.y)});
  }

  const Walls& walls_;
  const Sight& sight_;
  Direction along_row_;
  Direction along_column_;
  PlanPoint signs_;
  Cell home_;
  PlanPoint first_corner_;  // The far corner of the eye's cell, from the eye.
};

// Calls `visit(cell)` for each cell of a quadrant that rays reach.
template <typename Visit>
void sweep(const Quadrant& quadrant, const Area& area, std::vector<Fan>& entering,
           const Visit& visit) {
  entering.assign(1, quadrant.rays_in_view());
  for (int row = 0; !entering.empty() && area.contains(quadrant.cell(0, row)); ++row) {
    Fan sideways;
    for (int column = 0; area.contains(quadrant.cell(column, row)); ++column) {
      if (column == static_cast<int>(entering.size())) {
        if (sideways.empty()) break;
        entering.emplace_back();
      }
      const Fan fan = joined(sideways, entering[column]);
      if (!fan.empty()) visit(quadrant.cell(column, row));
      sideways = quadrant.into_next_column(fan, column, row);
      entering[column] = quadrant.into_next_row(fan, column, row);
    }
    while (!entering.empty() && entering.back().empty()) entering.pop_back();
  }
}

}  // namespace

bool PortalCuller::applies(const Maze& maze, const Camera& camera) {
  const PlanPoint eye = to_plan(camera.position);
  return camera.orthographic_height <= 0 && camera.position.y > 0 &&
         camera.position.y < wall_height && eye.x >= 0 && eye.x < maze.size().width && eye.y >= 0 &&
         eye.y < maze.size().height;
}

PortalCuller::PortalCuller(int widest_area) {
  entering_.reserve(widest_area);
  // Each row of cells lists each of its chunks at most once for each quadrant.
  found_.reserve(cell_count({widest_area / chunk_side + 2, widest_area + 1}));
}

template <typename Visit>
void PortalCuller::sweep_all(const Walls& walls, const Area& area, const Camera& camera,
                             float aspect, const Visit& visit) {
  found_.clear();
  const Sight sight = sight_of(camera, aspect);
  for (const Direction along_row : {Direction::east, Direction::west}) {
    for (const Direction along_column : {Direction::north, Direction::south}) {
      sweep(Quadrant(walls, sight, along_row, along_column), area, entering_, visit);
    }
  }
}

std::span<const Cell> PortalCuller::visible_chunks(const Walls& walls, const Area& area,
                                                   const Camera& camera, float aspect) {
  sweep_all(walls, area, camera, aspect, [&](Cell cell) {
    const Cell chunk = chunk_of(cell, walls.maze.size());
    if (found_.empty() || found_.back() != chunk) found_.push_back(chunk);
  });
  return found_;
}

std::span<const Cell> PortalCuller::visible_cells(const Walls& walls, const Area& area,
                                                  const Camera& camera, float aspect) {
  sweep_all(walls, area, camera, aspect, [this](Cell cell) { found_.push_back(cell); });
  return found_;
}

}  // namespace daedal::maze

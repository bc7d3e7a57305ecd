// Rays against the ground: down the quadtree, nearest quarter first, to single cells.
#include <array>
#include <cmath>
#include <daedal/heightmap.hpp>

#include "terrain/checks.hpp"
#include "terrain/heights/grid.hpp"

namespace daedal::terrain {
namespace {

// Metres along a ray.
struct Stretch {
  double from;
  double to;
};

// It works where x and z count samples.
class RayCaster {
 public:
  RayCaster(const Grid& grid, const glm::dvec3& origin, const glm::dvec3& direction)
      : grid_(grid),
        origin_(origin / glm::dvec3(grid.spacing().x, 1, grid.spacing().y)),
        step_(direction / glm::dvec3(grid.spacing().x, 1, grid.spacing().y)) {}

  // In the square that is `side` cells wide. Below level 0, `level` counts on down.
  [[nodiscard]] std::optional<double> first_hit(int level, glm::ivec2 at, int side,
                                                Stretch stretch) const {
    const glm::ivec2 first = at * side;
    if (first.x >= grid_.last().x || first.y >= grid_.last().y) return std::nullopt;
    clip(stretch, 0, first.x, first.x + side);
    clip(stretch, 2, first.y, first.y + side);
    if (level >= 0) {
      const Bounds box = grid_.bounds({level, at});
      clip(stretch, 1, box.min.y, box.max.y);
    }
    if (stretch.from > stretch.to) return std::nullopt;
    if (side == 1) return hit_in_cell(at, stretch);

    const glm::ivec2 backwards(step_.x < 0, step_.z < 0);
    for (int quarter = 0; quarter < 4; ++quarter) {
      const glm::ivec2 child = at * 2 + (glm::ivec2(quarter % 2, quarter / 2) ^ backwards);
      if (const auto hit = first_hit(level - 1, child, side / 2, stretch)) return hit;
    }
    return std::nullopt;
  }

 private:
  // Boxes and triangles overlap by this much, so that rounding lets no ray through.
  static constexpr double overlap = 1e-7;

  void clip(Stretch& stretch, int axis, double low, double high) const {
    low -= origin_[axis] + overlap;
    high -= origin_[axis] - overlap;
    if (step_[axis] != 0) {
      stretch.from = std::max(stretch.from, std::min(low / step_[axis], high / step_[axis]));
      stretch.to = std::min(stretch.to, std::max(low / step_[axis], high / step_[axis]));
    } else if (low > 0 || high < 0) {
      stretch.to = -1;
    }
  }

  [[nodiscard]] std::optional<double> hit_in_cell(glm::ivec2 at, Stretch stretch) const {
    Cell cell = grid_.cell_at(at, 1);
    glm::dvec3 origin = origin_ - glm::dvec3(at.x, 0, at.y);
    glm::dvec3 step = step_;
    if (!Cell::has_main_diagonal(at)) {
      cell = cell.mirrored();
      origin.x = 1 - origin.x;
      step.x = -step.x;
    }
    std::optional<double> nearest;
    const auto try_half = [&](double rise_x, double rise_z, double side) {
      const glm::dvec3 normal(-rise_x, 1, -rise_z);
      const double distance = (cell.north_west - glm::dot(normal, origin)) / glm::dot(normal, step);
      if (!(distance >= stretch.from && distance <= stretch.to)) return;
      const glm::dvec3 point = origin + step * distance;
      if ((point.x - point.z) * side >= -overlap) nearest = stretch.to = distance;
    };
    const double first = cell.north_west;
    const double last = cell.south_east;
    try_half(cell.north_east - first, last - cell.north_east, 1);
    try_half(last - cell.south_west, cell.south_west - first, -1);
    return nearest;
  }

  const Grid& grid_;
  glm::dvec3 origin_;
  glm::dvec3 step_;
};

}  // namespace

std::optional<GroundHit> Heightmap::cast(const Ray& ray) const {
  const glm::dvec3 start(ray.origin);
  const double length = glm::length(glm::dvec3(ray.direction));
  if (!std::isnormal(length) || !std::isfinite(glm::length(start))) {
    fail(ErrorKind::invalid_argument, "a ray needs a finite origin, and a direction with a length");
  }
  check_between("a ray's length", ray.length, 0, infinity);
  const glm::dvec3 way = glm::dvec3(ray.direction) / length;
  const Place root = grid_->root();
  const std::optional<double> distance =
      RayCaster(*grid_, start, way)
          .first_hit(root.level, root.at, chunk_cells * root.stride(), {0, ray.length});
  if (!distance) return std::nullopt;
  const glm::vec3 position(start + way * *distance);
  return GroundHit{float(*distance), position, normal_at(position.x, position.z)};
}

}  // namespace daedal::terrain

#include "frame/sight_grid.hpp"

#include <algorithm>
#include <cmath>
#include <glm/matrix.hpp>

namespace daedal {
namespace {

// These keep the grid's cost to a small part of the picture's.
constexpr std::size_t most_occluding_triangles = 32768;
constexpr float most_triangles_in_a_cell = 1;

glm::mat4 clip_to_grid(Size size, int cell_side) {
  const glm::vec2 half = glm::vec2(size.width, size.height) / float(2 * cell_side);
  return {{half.x, 0, 0, 0}, {0, -half.y, 0, 0}, {0, 0, 1, 0}, {half.x, half.y, 0, 1}};
}

glm::vec3 greatest_in_cell(const glm::dvec3& line) {
  return {line.x, line.y, line.z + std::max(line.x, 0.0) + std::max(line.y, 0.0)};
}

// The sign that a triangle's determinant has in the grid if it is not drawn; 0 if all are.
float culled_sign_of(const Draw& draw) {
  if (draw.surface->has(feature::double_sided)) return 0;
  return draw.mirrored == draw.surface->has(feature::backs_only) ? 1 : -1;
}

}  // namespace

SightGrid::SightGrid(const ViewSnapshot& view, int cell_side, Arena& arena)
    : size_((glm::ivec2(view.size.width, view.size.height) + cell_side - 1) / cell_side),
      to_grid_(clip_to_grid(view.size, cell_side) * view.view_projection),
      planes_to_grid_(glm::transpose(glm::inverse(glm::dmat4(to_grid_)))),
      depths_(arena.allocate<float>(std::size_t{1} * (size_.x + 1) * (size_.y + 1))) {
  std::ranges::fill(depths_, 0.0F);
}

void SightGrid::add_occluders(std::span<const Draw> draws) {
  std::size_t budget = most_occluding_triangles;
  for (const Draw& draw : draws) {
    const MeshResource& mesh = *draw.mesh;
    const MeshPart& part = mesh.parts[draw.part];
    const std::size_t triangles = part.index_count / 3;
    if (mesh.primitive != Primitive::triangle || draw.pose != nullptr ||
        draw.surface->has(feature::cutout) || triangles > budget) {
      continue;
    }
    const glm::mat4 to_grid = to_grid_ * glm::mat4(draw.model);
    const Bounds box{part.bounds.min - mesh.pivot, part.bounds.max - mesh.pivot};
    if (float(triangles) > cells_around(box, to_grid) * most_triangles_in_a_cell) continue;
    budget -= triangles;
    const float culled_sign = culled_sign_of(draw);
    const auto indices = std::span(mesh.indices).subspan(part.first_index, part.index_count);
    const auto corner = [&](std::size_t i) {
      return to_grid * glm::vec4(mesh.positions[indices[i]], 1.0F);
    };
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      add_triangle({corner(i), corner(i + 1), corner(i + 2)}, culled_sign);
    }
  }
}

// Also outside the grid, so that a narrow view has the same occluders as a wide one.
float SightGrid::cells_around(const Bounds& box, const glm::mat4& to_grid) {
  glm::vec2 low(infinity);
  glm::vec2 high(-infinity);
  for (int corner = 0; corner < 8; ++corner) {
    const glm::bvec3 is_high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
    const glm::vec4 place = to_grid * glm::vec4(glm::mix(box.min, box.max, is_high), 1.0F);
    if (!(place.w > 0)) return infinity;
    low = glm::min(low, glm::vec2(place) / place.w);
    high = glm::max(high, glm::vec2(place) / place.w);
  }
  return (high.x - low.x) * (high.y - low.y);
}

// Edge functions that come from homogeneous corners need no clipping.
void SightGrid::add_triangle(const std::array<glm::vec4, 3>& corners, float culled_sign) {
  const auto [a, b, c] = corners;
  const glm::vec3 x(a.x, b.x, c.x);
  const glm::vec3 y(a.y, b.y, c.y);
  const glm::vec3 z(a.z, b.z, c.z);
  const glm::vec3 w(a.w, b.w, c.w);
  const auto all_below = [](const glm::vec3& one, const glm::vec3& other) {
    return one.x < other.x && one.y < other.y && one.z < other.z;
  };
  const glm::vec3 zero(0.0F);
  if (all_below(x, zero) || all_below(w * float(size_.x), x) || all_below(y, zero) ||
      all_below(w * float(size_.y), y) || all_below(w, z)) {
    return;
  }
  const float determinant = glm::dot(x, glm::cross(y, w));
  if (!std::isnormal(determinant) || determinant * culled_sign > 0) return;

  int top = 0;
  int bottom = size_.y;
  if (all_below(zero, w)) {
    const glm::vec3 rows = glm::clamp(y / w, 0.0F, float(size_.y));
    top = static_cast<int>(std::min({rows.x, rows.y, rows.z}) + 0.999F);
    bottom = static_cast<int>(std::max({rows.x, rows.y, rows.z}));
    if (top > bottom) return;
  }
  // Column k of this is the weight of corner k, as a line.
  const glm::mat3 weights =
      glm::transpose(glm::mat3(glm::cross(y, w), glm::cross(w, x), glm::cross(x, y))) *
      (1 / determinant);
  const glm::vec3 depth = weights * z;
  const std::array sides{weights[0], weights[1], weights[2], glm::vec3(0, 0, 1) - depth};
  for (int row = top; row <= bottom; ++row) {
    const auto [first, end] = run_in_row(sides, row, size_.x + 1);
    float* held = &depths_[std::size_t{1} * row * (size_.x + 1)];
    const float at_start = depth.y * float(row) + depth.z;
    for (int column = first; column < end; ++column) {
      held[column] = std::max(held[column], depth.x * float(column) + at_start);
    }
  }
}

std::array<int, 2> SightGrid::run_in_row(std::span<const glm::vec3> sides, int y, int count) {
  float low = 0;
  auto high = float(count - 1);
  for (const glm::vec3& side : sides) {
    const float at_start = side.y * float(y) + side.z;
    if (side.x > 0) {
      low = std::max(low, -at_start / side.x);
    } else if (side.x < 0) {
      high = std::min(high, -at_start / side.x);
    } else if (!(at_start >= 0)) {
      return {};
    }
  }
  if (!(low <= high)) return {};
  const int first = static_cast<int>(low);
  return {first + int{float(first) < low}, static_cast<int>(high) + 1};
}

SightGrid::Outline SightGrid::outline_of(const FlatPatch& patch) const {
  const glm::dvec4 plane = planes_to_grid_ * patch.plane;
  const glm::dvec3 depth = glm::dvec3(plane.x, plane.y, plane.w) / -plane.z;
  const auto where_it_cuts = [&](const glm::dvec4& other) {
    const glm::dvec4 cut = planes_to_grid_ * other;
    return greatest_in_cell(glm::dvec3(cut.x, cut.y, cut.w) + depth * cut.z);
  };
  Outline outline{{greatest_in_cell(depth), greatest_in_cell(glm::dvec3(0, 0, 1) - depth)},
                  greatest_in_cell(depth)};
  for (int axis = 0; axis < 3; ++axis) {
    glm::dvec3 along(0.0);
    along[axis] = 1;
    outline.sides[2 + 2 * axis] = where_it_cuts({along, -patch.box.min[axis]});
    outline.sides[3 + 2 * axis] = where_it_cuts({-along, patch.box.max[axis]});
  }
  return outline;
}

bool SightGrid::shows(const Outline& outline, int x, int y) const {
  constexpr float for_rounding = 1.0001F;  // A mirror is among the occluders itself.
  const float* upper = &depths_[std::size_t{1} * y * (size_.x + 1) + x];
  const float* lower = upper + size_.x + 1;
  return glm::dot(outline.depth, glm::vec3(x, y, 1)) * for_rounding >=
         std::min({upper[0], upper[1], lower[0], lower[1]});
}

}  // namespace daedal

#include "resources/shapes.hpp"

#include <algorithm>
#include <array>

#include "core/fail.hpp"
#include "core/geometry.hpp"

namespace daedal {
namespace {

constexpr int max_shape_segments = 1024;

struct ShapeVertex {
  glm::vec3 position;
  glm::vec3 normal;  // Of any length.
  glm::vec2 uv;
};

// A grid of quads. Seen from its front, `vertex_at(column, row)` runs rightwards and downwards.
template <typename VertexAt>
void add_sheet(ShapeMesh& mesh, int columns, int rows, const VertexAt& vertex_at) {
  const auto first = static_cast<std::uint32_t>(mesh.positions.size());
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const ShapeVertex vertex = vertex_at(column, row);
      mesh.positions.push_back(vertex.position);
      mesh.normals.push_back(direction_of(vertex.normal, {0, 1, 0}));
      mesh.uvs.push_back(vertex.uv);
    }
  }
  // At a pole, one of a quad's triangles has no area.
  const auto add_triangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    const std::vector<glm::vec3>& at = mesh.positions;
    if (at[a] == at[b] || at[b] == at[c] || at[c] == at[a]) return;
    mesh.indices.insert(mesh.indices.end(), {a, b, c});
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const std::uint32_t top_left = first + row * (columns + 1) + column;
      const std::uint32_t bottom_left = top_left + columns + 1;
      add_triangle(top_left, bottom_left, bottom_left + 1);
      add_triangle(top_left, bottom_left + 1, top_left + 1);
    }
  }
}

// The ways in which a box's face runs, as seen from outside.
struct BoxFace {
  glm::vec3 right;
  glm::vec3 down;
};

constexpr BoxFace top_of_box{{1, 0, 0}, {0, 0, 1}};
constexpr std::array<BoxFace, 6> faces_of_box{{top_of_box,
                                               {{1, 0, 0}, {0, 0, -1}},
                                               {{1, 0, 0}, {0, -1, 0}},
                                               {{-1, 0, 0}, {0, -1, 0}},
                                               {{0, 0, 1}, {0, -1, 0}},
                                               {{0, 0, -1}, {0, -1, 0}}}};

// A rounded box is all that lies within `radius` of a smaller one, its core. Each face holds half
// of the bend at each of its edges, in `bend_steps` steps.
void add_box_face(ShapeMesh& mesh, const BoxFace& face, const glm::vec3& half_size, float radius,
                  int bend_steps) {
  const int quads = 2 * bend_steps + 1;
  const auto side_of = [&](int line) { return line <= bend_steps ? -1.0F : 1.0F; };
  const auto slope_at = [&](int line) {
    if (bend_steps == 0) return 0.0F;
    const int from_edge = std::min(line, quads - line);
    const float angle = pi / 4 * float(bend_steps - from_edge) / float(bend_steps);
    return side_of(line) * (from_edge == 0 ? 1 : tangent(angle));
  };
  const glm::vec3 outwards = glm::cross(face.down, face.right);
  const glm::vec3 core = half_size - radius;
  add_sheet(mesh, quads, quads, [&](int column, int row) {
    const glm::vec3 corner = outwards + face.right * side_of(column) + face.down * side_of(row);
    const glm::vec3 normal = outwards + face.right * slope_at(column) + face.down * slope_at(row);
    const glm::vec3 on_face = corner * core + normal * radius;
    const auto share_along = [&](const glm::vec3& way) {
      return (1 + glm::dot(on_face, way) / glm::dot(half_size, glm::abs(way))) / 2;
    };
    return ShapeVertex{corner * core + glm::normalize(normal) * radius,
                       normal,
                       {share_along(face.right), share_along(face.down)}};
  });
}

void add_box(ShapeMesh& mesh, const ShapeDesc& desc) {
  const glm::vec3 half_size = desc.size / 2.0F;
  const float radius = std::min({desc.corner_radius, half_size.x, half_size.y, half_size.z});
  const int bend_steps = radius > 0 ? (desc.segments + 7) / 8 : 0;
  for (const BoxFace& face : faces_of_box) add_box_face(mesh, face, half_size, radius, bend_steps);
}

// A point of the outline that is turned about the vertical axis, for a shape from -1 to 1. Each has
// the distance from that axis, and then the height.
struct OutlinePoint {
  glm::vec2 position;
  glm::vec2 normal;
};

// The outline runs over the top and down. A texture's middle faces +Z.
void add_turned(ShapeMesh& mesh, const ShapeDesc& desc, const std::vector<OutlinePoint>& outline) {
  const int rows = static_cast<int>(outline.size()) - 1;
  const bool is_level = outline.front().position.y == outline.back().position.y;
  add_sheet(mesh, desc.segments, rows, [&](int column, int row) {
    const float angle = 2 * pi * float(column % desc.segments) / float(desc.segments);
    const auto turned = [angle](const glm::vec2& flat) {
      return glm::vec3(-sine(angle) * flat.x, flat.y, -cosine(angle) * flat.x);
    };
    const glm::vec3 point = turned(outline[row].position);
    const glm::vec2 on_lid = (1.0F + glm::vec2(point.x, point.z * point.y)) / 2.0F;
    const glm::vec2 on_wall = glm::vec2(column, row) / glm::vec2(desc.segments, rows);
    return ShapeVertex{point * desc.size / 2.0F, turned(outline[row].normal) / desc.size,
                       is_level ? on_lid : on_wall};
  });
}

void add_sphere(ShapeMesh& mesh, const ShapeDesc& desc) {
  const int rows = (desc.segments + 1) / 2;
  std::vector<OutlinePoint> outline;
  for (int row = 0; row <= rows; ++row) {
    const float angle = pi * float(row) / float(rows);
    const glm::vec2 point(row == rows ? 0 : sine(angle), cosine(angle));
    outline.push_back({point, point});
  }
  add_turned(mesh, desc, outline);
}

// A cylinder, or with a `top_radius` of 0 a cone.
void add_drum(ShapeMesh& mesh, const ShapeDesc& desc, float top_radius) {
  const auto add_straight = [&](const glm::vec2& from, const glm::vec2& to) {
    const glm::vec2 normal(from.y - to.y, to.x - from.x);
    if (from != to) add_turned(mesh, desc, {{from, normal}, {to, normal}});
  };
  add_straight({0, 1}, {top_radius, 1});
  add_straight({top_radius, 1}, {1, -1});
  add_straight({1, -1}, {0, -1});
}

void check_shape(const ShapeDesc& desc) {
  const glm::vec3& size = desc.size;
  const bool is_high_enough = size.y > 0 || desc.type == ShapeType::plane;
  if (!is_finite(size) || !(size.x > 0 && size.z > 0 && is_high_enough)) {
    fail(ErrorKind::invalid_argument, "a shape's size must be finite and above 0, not {}, {}, {}",
         size.x, size.y, size.z);
  }
  if (!is_finite(desc.center)) fail(ErrorKind::invalid_argument, "a shape's center must be finite");
  if (!(desc.corner_radius >= 0)) {
    fail(ErrorKind::invalid_argument, "a shape's corner_radius must be at least 0, not {}",
         desc.corner_radius);
  }
  if (desc.segments < 3 || desc.segments > max_shape_segments) {
    fail(ErrorKind::invalid_argument, "a shape's segments must be from 3 to {}, not {}",
         max_shape_segments, desc.segments);
  }
}

ShapeMesh shape_at_origin(const ShapeDesc& desc) {
  ShapeMesh mesh;
  switch (desc.type) {
    case ShapeType::box:
      add_box(mesh, desc);
      return mesh;
    case ShapeType::sphere:
      add_sphere(mesh, desc);
      return mesh;
    case ShapeType::cylinder:
      add_drum(mesh, desc, 1);
      return mesh;
    case ShapeType::cone:
      add_drum(mesh, desc, 0);
      return mesh;
    case ShapeType::plane:
      add_box_face(mesh, top_of_box, desc.size * glm::vec3(0.5F, 0, 0.5F), 0, 0);
      return mesh;
  }
  fail(ErrorKind::invalid_argument, "there is no shape type {}", static_cast<int>(desc.type));
}

}  // namespace

ShapeMesh build_shape(const ShapeDesc& desc) {
  check_shape(desc);
  ShapeMesh mesh = shape_at_origin(desc);
  for (glm::vec3& position : mesh.positions) position += desc.center;
  return mesh;
}

}  // namespace daedal

// Building the board's meshes.
#include "path_board.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "path/canvas.hpp"
#include "toolkit/mesh_lists.hpp"

namespace daedal::app {
namespace {

// About 200 MB of mesh.
constexpr std::size_t max_wall_faces = 1'000'000;

Light board_sun(bool shadows) {
  return {.intensity = 1.75F, .direction = {0.55F, -1.0F, -0.35F}, .casts_shadows = shadows};
}

MaterialDesc board_paint(Pixel color) {
  const glm::vec3 srgb = glm::vec3(color.r, color.g, color.b) / 255.0F;
  return {.base_color = {from_srgb(srgb), 1}, .specular = 0};
}

// Flat faces, as a mesh.
class Faces {
 public:
  // A parallelogram, whose front is where `first` turns counter-clockwise into `second`.
  void add(glm::vec3 corner, glm::vec3 first, glm::vec3 second) {
    if (++count_ > max_wall_faces) return;
    lists_.positions.insert(lists_.positions.end(),
                            {corner, corner + first, corner + first + second, corner + second});
    lists_.normals.insert(lists_.normals.end(), 4, glm::normalize(glm::cross(first, second)));
    lists_.close_face(4);
  }

  // With no bottom.
  void add_box(glm::vec3 corner, glm::vec3 size) {
    const glm::vec3 x(size.x, 0, 0);
    const glm::vec3 y(0, size.y, 0);
    const glm::vec3 z(0, 0, size.z);
    add(corner + y, z, x);
    add(corner, y, x);
    add(corner + z, x, y);
    add(corner, z, y);
    add(corner + x, y, z);
  }

  [[nodiscard]] bool is_usable() const { return count_ > 0 && count_ <= max_wall_faces; }
  [[nodiscard]] MeshDesc mesh() const { return lists_.desc(); }

 private:
  toolkit::MeshLists lists_;
  std::size_t count_ = 0;
};

// Calls `visit(first, length)` for each longest run of positions that pass the test.
template <typename Test, typename Visit>
void for_each_run(int count, const Test& test, const Visit& visit) {
  for (int end = 0; end < count; ++end) {
    const int first = end;
    while (end < count && test(end)) ++end;
    if (end > first) visit(static_cast<float>(first), static_cast<float>(end - first));
  }
}

// Only the faces that show: tops, and sides towards open cells or the outside.
Faces block_faces(const path::Map& map, float height) {
  const auto is_block = [&](int x, int y) { return map.contains({x, y}) && !map.is_open({x, y}); };
  const glm::vec3 up(0, height, 0);
  Faces faces;
  for (int y = 0; y <= map.size().height; ++y) {
    const auto along_row = [&](const auto& test, const auto& add) {
      for_each_run(map.size().width, test, [&](float first, float length) {
        add(glm::vec3(first, 0, y), glm::vec3(length, 0, 0));
      });
    };
    along_row([&](int x) { return is_block(x, y); },
              [&](glm::vec3 corner, glm::vec3 run) {
                faces.add(corner + up, {0, 0, 1}, run);
              });
    along_row([&](int x) { return is_block(x, y) && !is_block(x, y - 1); },
              [&](glm::vec3 corner, glm::vec3 run) { faces.add(corner, up, run); });
    along_row([&](int x) { return !is_block(x, y) && is_block(x, y - 1); },
              [&](glm::vec3 corner, glm::vec3 run) { faces.add(corner, run, up); });
  }
  for (int x = 0; x <= map.size().width; ++x) {
    for_each_run(
        map.size().height, [&](int y) { return is_block(x, y) && !is_block(x - 1, y); },
        [&](float first, float length) {
          faces.add({x, 0, first}, {0, 0, length}, up);
        });
    for_each_run(
        map.size().height, [&](int y) { return !is_block(x, y) && is_block(x - 1, y); },
        [&](float first, float length) {
          faces.add({x, 0, first}, up, {0, 0, length});
        });
  }
  return faces;
}

Faces thin_wall_faces(const maze::Maze& layout, float height) {
  constexpr float thickness = 0.125F;
  constexpr float half = thickness / 2;
  // Rows count from the north here. A cell beyond the maze has all its walls.
  const Size size = layout.size();
  const auto has_wall = [&](int x, int row, maze::Direction side) {
    return layout.has_wall({x, size.height - 1 - row}, side);
  };
  Faces faces;
  for (int row = 0; row <= size.height; ++row) {
    for_each_run(
        size.width, [&](int x) { return has_wall(x, row, maze::Direction::north); },
        [&](float first, float length) {
          faces.add_box({first - half, 0, static_cast<float>(row) - half},
                        {length + thickness, height, thickness});
        });
  }
  for (int x = 0; x <= size.width; ++x) {
    for_each_run(
        size.height, [&](int row) { return has_wall(x, row, maze::Direction::west); },
        [&](float first, float length) {
          faces.add_box({static_cast<float>(x) - half, 0, first - half},
                        {thickness, height, length + thickness});
        });
  }
  return faces;
}

// A cut stone of unit height that stands on its tip.
Mesh create_pin(Engine& engine) {
  constexpr int facets = 6;
  constexpr float radius = 0.19F;
  constexpr float girdle = 0.78F;
  const auto rim = [](int facet) {
    const float angle = 2 * pi * static_cast<float>(facet) / facets;
    return glm::vec3(radius * sine(angle), girdle, radius * cosine(angle));
  };
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  const auto add = [&](glm::vec3 first, glm::vec3 second, glm::vec3 third) {
    positions.insert(positions.end(), {first, second, third});
    normals.insert(normals.end(), 3, glm::normalize(glm::cross(second - first, third - first)));
  };
  for (int facet = 0; facet < facets; ++facet) {
    add({0, 1, 0}, rim(facet), rim(facet + 1));
    add({0, 0, 0}, rim(facet + 1), rim(facet));
  }
  return engine.create(MeshDesc{.positions = positions, .normals = normals});
}

float longer_side_of(const path::Map& map) {
  return static_cast<float>(std::max(map.size().width, map.size().height));
}

}  // namespace

PathBoard::PathBoard(Engine& engine, const path::Map& map)
    : engine_(engine),
      map_(map),
      scene_(engine),
      wall_height_(map.maze() != nullptr ? 0.3F
                                         : std::clamp(longer_side_of(map) / 120, 0.4F, 3.0F)),
      pin_height_(std::max(1.3F, longer_side_of(map) / 16)),
      bounds_{{0, 0, 0}, {map.size().width, pin_height_, map.size().height}} {
  scene_.set_environment({.sky_light = glm::vec3(0.5F), .ground_light = glm::vec3(0.25F)});
  sun_ = scene_.add(board_sun(shadows_));
  add_floor();
  add_walls();
  const Mesh pin = create_pin(engine);
  start_pin_ = add_pin(pin, path::colors::start);
  goal_pin_ = add_pin(pin, path::colors::goal);
  current_pin_ = add_pin(pin, path::colors::frontier);
}

void PathBoard::show_picture(const Image& picture) { engine_.update(picture_, picture); }

void PathBoard::place_pins(path::Point start, path::Point goal,
                           std::optional<path::Point> current) {
  const auto place = [&](Node pin, path::Point cell, float scale) {
    const int row = map_.maze() != nullptr ? map_.size().height - 1 - cell.y : cell.y;
    scene_.set_transform(pin, {.position = glm::vec3(cell.x + 0.5, 0, row + 0.5),
                               .scale = glm::vec3(scale * pin_height_)});
  };
  place(start_pin_, start, 1);
  place(goal_pin_, goal, 1);
  scene_.set_visible(current_pin_, current.has_value());
  if (current) place(current_pin_, *current, 0.7F);
}

void PathBoard::set_shadows(bool shadows) {
  if (std::exchange(shadows_, shadows) != shadows) scene_.set_light(sun_, board_sun(shadows));
}

void PathBoard::add_floor() {
  Faces floor;
  floor.add({0, 0, 0}, {0, 0, map_.size().height}, {map_.size().width, 0, 0});
  constexpr std::array uvs{glm::vec2(0, 0), glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0)};
  MeshDesc mesh = floor.mesh();
  mesh.uvs = uvs;
  picture_ = engine_.create(Image({1, 1}), {.wrap_u = Wrap::clamp, .wrap_v = Wrap::clamp});
  scene_.add(NodeDesc{
      .mesh = engine_.create(mesh),
      .material = engine_.create(MaterialDesc{.base_color_texture = picture_, .specular = 0}),
      .shadows = {.casts = false}});
}

void PathBoard::add_walls() {
  const maze::Maze* const layout = map_.maze();
  const Faces faces =
      layout != nullptr ? thin_wall_faces(*layout, wall_height_) : block_faces(map_, wall_height_);
  has_walls_ = faces.is_usable();
  if (!has_walls_) return;
  constexpr Pixel stone{84, 94, 118};
  scene_.add(NodeDesc{.mesh = engine_.create(faces.mesh()),
                      .material = engine_.create(board_paint(stone))});
}

Node PathBoard::add_pin(Mesh mesh, Pixel color) {
  MaterialDesc paint = board_paint(color);
  paint.emissive = 0.3F * glm::vec3(paint.base_color);
  return scene_.add(NodeDesc{.mesh = mesh, .material = engine_.create(paint)});
}

}  // namespace daedal::app

// A heightmap's samples, the triangles between them, and a quadtree of bounds over those.
#pragma once

#include <algorithm>
#include <daedal/error.hpp>
#include <daedal/heightmap.hpp>
#include <vector>

namespace daedal::terrain {

// Along a side of every node of the quadtree.
inline constexpr int chunk_cells = 32;

// A node. At level 0 its cells are the heightmap's, and each level up doubles their side.
struct Place {
  [[nodiscard]] int stride() const { return 1 << level; }
  [[nodiscard]] glm::ivec2 first_sample() const { return at * (chunk_cells << level); }
  [[nodiscard]] Place parent() const { return {level + 1, at / 2}; }
  [[nodiscard]] Place child(int quarter) const {
    return {level - 1, at * 2 + glm::ivec2(quarter % 2, quarter / 2)};
  }
  bool operator==(const Place&) const = default;

  int level = 0;
  glm::ivec2 at{0};
};

// The heights at a cell's corners. Diagonals alternate like a chessboard, so that those of four
// cells meet in the middle: each level's triangles then lie within those of the next.
struct Cell {
  static bool has_main_diagonal(glm::ivec2 cell) { return (cell.x + cell.y) % 2 == 0; }
  [[nodiscard]] Cell mirrored() const { return {north_east, north_west, south_east, south_west}; }
  // Of the point that lies these fractions of the way across the cell with this number.
  [[nodiscard]] float height_at(glm::ivec2 cell, glm::vec2 within) const;

  float north_west, north_east, south_west, south_east;
};

// Throws unless a heightmap may have this size; errors start with `name`.
void check_size(Size size, std::string_view name, ErrorKind if_small = ErrorKind::invalid_argument);

class Grid {
 public:
  // Fills voids. Errors start with `name`.
  Grid(std::vector<float> heights, Size size, glm::vec2 spacing, std::string_view name);

  [[nodiscard]] std::span<const float> heights() const { return heights_; }
  // The last column and row.
  [[nodiscard]] glm::ivec2 last() const { return last_; }
  [[nodiscard]] glm::vec2 spacing() const { return spacing_; }

  // Everything that takes a sample takes the nearest one for any beyond the edge.
  [[nodiscard]] glm::ivec2 clamped(glm::ivec2 sample) const {
    return {std::clamp(sample.x, 0, last_.x), std::clamp(sample.y, 0, last_.y)};
  }
  [[nodiscard]] float height(glm::ivec2 sample) const {
    const glm::ivec2 inside = clamped(sample);
    return heights_[std::size_t(inside.y) * (last_.x + 1) + inside.x];
  }
  [[nodiscard]] glm::vec3 position(glm::ivec2 sample) const {
    const glm::vec2 place = glm::vec2(clamped(sample)) * spacing_;
    return {place.x, height(sample), place.y};
  }
  // The rise for each metre along x and along z.
  [[nodiscard]] glm::vec2 gradient(glm::ivec2 sample) const;
  [[nodiscard]] Cell cell_at(glm::ivec2 corner, int stride) const;
  // How far across a cell of twice the stride, from `corner`, the next sample lies. It is a half
  // but where the edge cuts the cell short.
  [[nodiscard]] glm::vec2 middle_of(glm::ivec2 corner, int stride) const;

  [[nodiscard]] Place root() const { return {int(levels_.size()) - 1}; }
  // Nodes along x and z.
  [[nodiscard]] glm::ivec2 count_at(int level) const { return levels_[level].count; }
  [[nodiscard]] bool contains(Place place) const;
  // Each node has a number below `node_count`.
  [[nodiscard]] std::size_t number_of(Place place) const {
    const Level& level = levels_[place.level];
    return level.first + std::size_t(place.at.y) * level.count.x + place.at.x;
  }
  [[nodiscard]] std::size_t node_count() const { return nodes_.size(); }
  [[nodiscard]] Bounds bounds(Place place) const;
  // No point of a node's triangles is more metres above or below the ground.
  [[nodiscard]] float error(Place place) const { return nodes_[number_of(place)].error; }

 private:
  struct Level {
    glm::ivec2 count;
    std::size_t first;
  };
  struct Summary {
    float low = infinity;
    float high = -infinity;
    float error = 0;
  };

  [[nodiscard]] Summary summarise_leaf(Place place) const;
  [[nodiscard]] Summary summarise_children(Place place) const;

  std::vector<float> heights_;
  glm::ivec2 last_;
  glm::vec2 spacing_;
  std::vector<Level> levels_;
  std::vector<Summary> nodes_;
};

glm::vec3 normal_of(glm::vec2 gradient);

}  // namespace daedal::terrain

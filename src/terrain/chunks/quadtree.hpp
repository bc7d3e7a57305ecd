// Choosing the nodes that a camera needs, and how far each has grown out of its parent.
#pragma once

#include <array>
#include <cstdint>
#include <daedal/camera.hpp>
#include <vector>

#include "terrain/heights/grid.hpp"

namespace daedal::terrain {

// A chunk appears in its parent's shape, and takes this many steps to its own.
inline constexpr int full_growth = 8;
inline constexpr std::size_t max_chunks = 4096;

// A node at this level has a relief map with a texel for each of the heightmap's cells, and
// serves all below it.
inline constexpr int finest_relief_level = 2;
// A relief map gives way to its children's before its texels are this many pixels wide.
inline constexpr float pixels_per_relief_texel = 1.5F;

// North, south, west and east.
inline constexpr std::array<glm::ivec2, 4> sides{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

// All that decides a chunk's mesh.
struct ChunkShape {
  struct Edge {
    bool operator==(const Edge&) const = default;

    // The neighbour is a level up, and `growth` is its own.
    bool meets_coarser = false;
    int growth = 0;
  };
  bool operator==(const ChunkShape&) const = default;

  Place place{.level = -1};
  int growth = 0;
  std::array<Edge, sides.size()> edges{};
};

struct WantedChunk {
  ChunkShape shape;
  Place relief;  // The chunk itself, or an ancestor.
};

// How many metres a pixel is wide at some distance.
struct PixelSize {
  PixelSize() = default;
  PixelSize(const Camera& camera, Size size);

  float everywhere = 0;
  float per_metre = 0;
};

class Quadtree {
 public:
  Quadtree(const Grid& grid, float pixel_error);

  // Chunks that cover the whole grid once. Neighbours are at most a level apart.
  std::span<const WantedChunk> select(const glm::vec3& eye, PixelSize pixel);
  // How many times larger pixels are taken to be, to stay within `max_chunks`.
  [[nodiscard]] float coarsening() const { return coarsening_; }

 private:
  // The distances at which a node gives way to its children, and at which they are fully grown.
  struct Split {
    float begins = 0;
    float ends = 0;
  };

  void plan_splits();
  [[nodiscard]] Split plan_split(Place place) const;
  [[nodiscard]] float relief_distance(int level) const;
  [[nodiscard]] float distance_to(Place place) const;
  [[nodiscard]] int growth_of_children(Place place) const;
  [[nodiscard]] ChunkShape shape_of(Place place) const;
  void descend(Place place, Place relief);

  const Grid& grid_;
  float pixel_error_;
  float pixel_angle_ = 0;
  float coarsening_ = 1;
  glm::vec3 eye_{0.0F};
  float fixed_distance_ = 0;  // Of everything from an orthographic camera.
  std::vector<Split> splits_;
  std::vector<WantedChunk> wanted_;
};

}  // namespace daedal::terrain

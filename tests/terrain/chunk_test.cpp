// The chunks' triangles, measured without drawing them: no cracks, no popping, and the error.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "terrain/chunks/chunk_mesh.hpp"
#include "terrain/lands.hpp"

namespace daedal::terrain {
namespace {

// Coarse pixels, so that a small terrain has several levels.
const PixelSize test_pixel(Camera{}, {64, 36});

// The height of the triangles of one selection over every sample.
class DrawnHeights {
 public:
  explicit DrawnHeights(const Grid& grid)
      : grid_(grid), heights_(grid.heights().size(), infinity) {}

  // Returns how many chunks had changed.
  int update(std::span<const WantedChunk> chunks) {
    int changed = 0;
    for (const WantedChunk& chunk : chunks) {
      if (std::ranges::find(shapes_, chunk.shape) != shapes_.end()) continue;
      ++changed;
      mesh_.build(grid_, chunk.shape);
      const glm::vec3* vertices = mesh_.positions().data();
      for (std::size_t at = 0; at < indices_.size(); at += 3) {
        fill(vertices[indices_[at]], vertices[indices_[at + 1]], vertices[indices_[at + 2]]);
      }
    }
    shapes_.clear();
    for (const WantedChunk& chunk : chunks) shapes_.push_back(chunk.shape);
    return changed;
  }

  [[nodiscard]] const std::vector<float>& heights() const { return heights_; }

 private:
  // Samples are a metre apart.
  void fill(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
    const float area = (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
    if (area == 0) return;
    const int left = int(std::min(a.x, std::min(b.x, c.x)));
    const int right = int(std::max(a.x, std::max(b.x, c.x)));
    const int bottom = int(std::max(a.z, std::max(b.z, c.z)));
    for (int z = int(std::min(a.z, std::min(b.z, c.z))); z <= bottom; ++z) {
      for (int x = left; x <= right; ++x) {
        const float to_b = ((float(z) - a.z) * (c.x - a.x) - (float(x) - a.x) * (c.z - a.z)) / area;
        const float to_c = ((b.z - a.z) * (float(x) - a.x) - (b.x - a.x) * (float(z) - a.z)) / area;
        if (to_b < 0 || to_c < 0 || to_b + to_c > 1.0001F) continue;
        heights_[z * (grid_.last().x + 1) + x] = a.y + to_b * (b.y - a.y) + to_c * (c.y - a.y);
      }
    }
  }

  const Grid& grid_;
  std::vector<std::uint32_t> indices_ = chunk_indices();
  ChunkMesh mesh_;
  std::vector<ChunkShape> shapes_;
  std::vector<float> heights_;
};

// The greatest gap between two sets of heights, in pixels as seen from `eye`.
float worst_pixels(const Grid& grid, const float* one, const float* other, const glm::vec3& eye) {
  float worst = 0;
  const float* ground = grid.heights().data();
  const int width = grid.last().x + 1;
  for (int index = 0, count = int(grid.heights().size()); index < count; ++index) {
    if (one[index] == other[index]) continue;
    const int row = index / width;
    const float distance =
        std::hypot(float(index % width) - eye.x, ground[index] - eye.y, float(row) - eye.z);
    worst =
        std::max(worst, std::abs(one[index] - other[index]) / (distance * test_pixel.per_metre));
  }
  return worst;
}

// The triangles' edges on the chunks' rims that no other triangle has the other way round.
std::vector<std::array<float, 6>> open_edges(const Grid& grid,
                                             std::span<const WantedChunk> chunks) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> near_rim;
  const std::vector<std::uint32_t> indices = chunk_indices();
  const auto is_on_rim = [](std::uint32_t vertex) {
    return vertex % (chunk_cells + 1) % chunk_cells == 0 ||
           vertex / (chunk_cells + 1) % chunk_cells == 0;
  };
  for (std::size_t at = 0; at < indices.size(); ++at) {
    const std::uint32_t next = indices[at - at % 3 + (at + 1) % 3];
    if (is_on_rim(indices[at]) && is_on_rim(next)) near_rim.emplace_back(indices[at], next);
  }
  std::map<std::array<float, 6>, int> balance;
  ChunkMesh mesh;
  for (const WantedChunk& chunk : chunks) {
    mesh.build(grid, chunk.shape);
    for (const auto& [first, second] : near_rim) {
      const glm::vec3 from = mesh.positions()[first];
      const glm::vec3 to = mesh.positions()[second];
      ++balance[{from.x, from.y, from.z, to.x, to.y, to.z}];
      --balance[{to.x, to.y, to.z, from.x, from.y, from.z}];
    }
  }
  std::vector<std::array<float, 6>> open;
  for (const auto& [edge, count] : balance) {
    if (count > 0) open.push_back(edge);
  }
  return open;
}

TEST(Chunks, ShareEveryEdgeBitForBitButThoseAroundTheTerrain) {
  Random random(5);
  std::set<int> levels;
  int seams = 0;
  for (const Size size : {Size{257, 257}, Size{300, 171}, Size{130, 391}, Size{2, 99}}) {
    const Grid grid(rough_heights(size, random.next()), size, {1, 1}, "land");
    const glm::vec2 end(grid.last());
    for (int trial = 0; trial < 4; ++trial) {
      Quadtree quadtree(grid, random.between(2, 12));
      const float x = random.between(-40, end.x + 40);
      const auto chunks = quadtree.select({x, 30, random.between(-40, end.y + 40)}, test_pixel);
      for (const WantedChunk& chunk : chunks) {
        levels.insert(chunk.shape.place.level);
        for (const ChunkShape::Edge edge : chunk.shape.edges) {
          seams += edge.meets_coarser && edge.growth < full_growth ? 1 : 0;
        }
      }
      for (const std::array<float, 6>& edge : open_edges(grid, chunks)) {
        const auto lies_along = [&](int axis, float at) {
          return edge[axis] == at && edge[axis + 3] == at;
        };
        ASSERT_TRUE(lies_along(0, 0) || lies_along(0, end.x) || lies_along(2, 0) ||
                    lies_along(2, end.y))
            << testing::PrintToString(edge);
      }
    }
  }
  EXPECT_GE(levels.size(), 3);
  EXPECT_GT(seams, 0) << "no chunk met a coarser one that was still growing";
}

TEST(Chunks, KeepWithinThePixelErrorAndNeverMoveByAQuarterOfItAtOnce) {
  constexpr float pixel_error = 3;
  const Size size{257, 97};
  const Grid grid(rough_heights(size, 6), size, {1, 1}, "land");
  Quadtree quadtree(grid, pixel_error);
  DrawnHeights drawn(grid);
  std::set<std::size_t> chunk_counts;
  float worst_error = 0;
  float worst_move = 0;
  for (int step = 0; step < 330; ++step) {
    const glm::vec3 eye(-330 + 1.25F * float(step), 40, 30);
    const std::vector<float> before = drawn.heights();
    const auto chunks = quadtree.select(eye, test_pixel);
    chunk_counts.insert(chunks.size());
    if (drawn.update(chunks) == 0) continue;
    const float* now = drawn.heights().data();
    worst_error = std::max(worst_error, worst_pixels(grid, now, grid.heights().data(), eye));
    if (step > 0) worst_move = std::max(worst_move, worst_pixels(grid, now, before.data(), eye));
  }
  EXPECT_GE(chunk_counts.size(), 5);
  EXPECT_LE(worst_error, pixel_error);
  EXPECT_GT(worst_error, pixel_error / 3) << "it draws more than it needs";
  EXPECT_LE(worst_move, pixel_error / 4);
}

TEST(Chunks, AreFewOnAPlainAndFromFarAway) {
  const Size size{129, 129};
  const Grid plain(std::vector<float>(std::size_t{129} * 129), size, {1, 1}, "plain");
  EXPECT_EQ(Quadtree(plain, 1).select({60, 2, 60}, test_pixel).size(), 1);
  const Grid hills(rough_heights(size, 7), size, {1, 1}, "hills");
  Quadtree quadtree(hills, 0.5F);
  EXPECT_EQ(quadtree.select({60, 30, 60}, test_pixel).size(), 16);
  EXPECT_EQ(quadtree.select({60, 30000, 60}, test_pixel).size(), 1);
  const auto from_above = [&](float metres) {
    return quadtree.select({60, 30000, 60}, {Camera{.orthographic_height = metres}, {100, 100}});
  };
  EXPECT_EQ(from_above(10).size(), 16);
  EXPECT_EQ(from_above(100000).size(), 1);
}

}  // namespace
}  // namespace daedal::terrain

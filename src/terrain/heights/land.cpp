// Land from a seed. Where uplift and erosion balance, the more ground drains through a point the
// gentler its slope is. So heights follow from the rivers, and the rivers from the heights; going
// round that on finer and finer grids grows branching valleys between sharp ridges.
#include <array>
#include <cmath>
#include <daedal/heightmap.hpp>
#include <functional>
#include <queue>
#include <ranges>

#include "terrain/checks.hpp"
#include "terrain/heights/grid.hpp"
#include "terrain/limits.hpp"
#include "terrain/noise.hpp"

namespace daedal::terrain {
namespace {

constexpr int coarsest_river_cells = 32;
constexpr int finest_river_cells = 512;

// Numbers over the unit square.
struct Field {
  explicit Field(int its_cells, float value = 0)
      : cells(its_cells), values(std::size_t(cells + 1) * (cells + 1), value) {}

  [[nodiscard]] int index_of(glm::ivec2 node) const { return node.y * (cells + 1) + node.x; }
  [[nodiscard]] glm::ivec2 node_of(int index) const {
    return {index % (cells + 1), index / (cells + 1)};
  }
  [[nodiscard]] float at(glm::ivec2 node) const {
    return values[index_of(glm::clamp(node, 0, cells))];
  }

  // A quadratic B-spline, which leaves no crease along the grid.
  [[nodiscard]] float smooth_at(glm::vec2 place) const {
    const glm::vec2 scaled = glm::clamp(place, 0.0F, 1.0F) * float(cells) + 0.5F;
    const glm::ivec2 node(scaled);
    const glm::vec2 past = scaled - glm::vec2(node);
    const glm::vec2 before = (1.0F - past) * (1.0F - past) / 2.0F;
    const glm::vec2 after = past * past / 2.0F;
    const glm::vec2 middle = 1.0F - before - after;
    const auto row = [&](int down) {
      return at(node + glm::ivec2(-1, down)) * before.x +
             at(node + glm::ivec2(0, down)) * middle.x + at(node + glm::ivec2(1, down)) * after.x;
    };
    return row(-1) * before.y + row(0) * middle.y + row(1) * after.y;
  }

  int cells;
  std::vector<float> values;
};

template <typename Value>
Field tabulate(int cells, const Value& value) {
  Field field(cells);
  for (int index = 0; index < int(field.values.size()); ++index) {
    field.values[index] = value(glm::vec2(field.node_of(index)) / float(cells), index);
  }
  return field;
}

struct Drainage {
  Field heights;
  Field areas;  // The share of the land that drains through each node.
};

// Climbs from the edges by the gentlest ways, as in Dijkstra's search. Water runs back down them.
Drainage drain(const Field& slopes) {
  const int cells = slopes.cells;
  Drainage drainage{Field(cells, infinity), Field(cells, 1 / float(cells * cells))};
  std::vector<float>& heights = drainage.heights.values;
  std::vector<int> below(heights.size(), -1);
  std::vector<int> order;
  using Entry = std::pair<float, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (int index = 0; index < int(heights.size()); ++index) {
    const glm::ivec2 node = slopes.node_of(index);
    if (node.x % cells == 0 || node.y % cells == 0) open.emplace(heights[index] = 0, index);
  }
  while (!open.empty()) {
    const auto [height, index] = open.top();
    open.pop();
    if (height > heights[index]) continue;
    order.push_back(index);
    const glm::ivec2 node = slopes.node_of(index);
    for (int way = 0; way < 9; ++way) {
      const glm::ivec2 next = glm::clamp(node + glm::ivec2(way % 3 - 1, way / 3 - 1), 0, cells);
      const int above = slopes.index_of(next);
      const float length = (way % 2 == 0 ? std::numbers::sqrt2_v<float> : 1) / float(cells);
      const float reached = height + length * slopes.values[above];
      if (reached >= heights[above]) continue;
      below[above] = index;
      open.emplace(heights[above] = reached, above);
    }
  }
  for (const int index : std::views::reverse(order)) {
    if (below[index] >= 0) drainage.areas.values[below[index]] += drainage.areas.values[index];
  }
  return drainage;
}

// How steep bare slopes are: ranges and basins, with a plain all round.
float uplift_at(glm::vec2 place, std::uint32_t seed) {
  const glm::vec2 out = glm::abs(place * 2.0F - 1.0F);
  const float inland = 1 - (glm::length(out) + std::max(out.x, out.y)) / 2;
  const float rise = inland + 0.22F * fractal(place, 4, 16, 0.5F, seed);
  return 0.03F + glm::smoothstep(0.0F, 0.55F, rise) * (1 + 0.45F * noise(place, 4, seed + 1));
}

// How much of a bare slope's steepness is left where this share of the land drains through.
float ease_of(float area, int cells) {
  constexpr float stream_area = 8e-4F;
  // Rills leave shallow furrows long before that: this is a sixteenth root.
  const float furrow = std::sqrt(std::sqrt(std::sqrt(std::sqrt(area * float(cells * cells)))));
  return 1 / (furrow * std::sqrt(1 + area / stream_area));
}

Field erode(int finest_cells, std::uint32_t seed) {
  const Field uplift = tabulate(64, [seed](glm::vec2 at, int) { return uplift_at(at, seed); });
  Field ease(1, 1);
  for (int cells = coarsest_river_cells;; cells *= 2) {
    // Uneven rock makes rivers wind, but on a fine grid it would blunt the ridges.
    const float unevenness = 0.28F + 20 / float(cells);
    const Field hardness = tabulate(cells, [&](glm::vec2 at, int index) {
      return uplift.smooth_at(at) * (1 + unevenness * (2 * chance({index, cells}, seed) - 1));
    });
    ease = tabulate(cells, [&](glm::vec2 at, int) { return ease.smooth_at(at); });
    const int rounds = cells == finest_river_cells ? 2 : 3;
    for (int round = 1; round <= rounds; ++round) {
      Drainage drainage = drain(tabulate(cells, [&](glm::vec2, int index) {
        return hardness.values[index] * ease.values[index];
      }));
      if (round == rounds && cells >= finest_cells) return std::move(drainage.heights);
      ease = tabulate(cells, [&](glm::vec2, int index) {
        return ease_of(drainage.areas.values[index], cells);
      });
    }
  }
}

// Bends the valleys off the grid, and roughens what is too small for it.
std::vector<float> sample_land(const Field& land, Size size, std::uint32_t seed) {
  const auto bends = [](std::uint32_t own_seed) {
    return tabulate(128,
                    [=](glm::vec2 at, int) { return fractal(at, 8, 64, 0.45F, own_seed) / 95; });
  };
  const std::array<Field, 2> bend{bends(seed + 2), bends(seed + 3)};
  const int cells = std::max(size.width, size.height) - 1;
  const float top = std::ranges::max(land.values);
  const Field bent = tabulate(std::min(cells, 2 * finest_river_cells), [&](glm::vec2 at, int) {
    return land.smooth_at(at + glm::vec2(bend[0].smooth_at(at), bend[1].smooth_at(at))) / top;
  });

  const glm::vec2 margin = glm::vec2(cells + 1 - size.width, cells + 1 - size.height) / 2.0F;
  std::vector<float> heights;
  heights.reserve(std::size_t(size.width) * size.height);
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; column < size.width; ++column) {
      const glm::vec2 at = (glm::vec2(column, row) + margin) / float(cells);
      const float height = bent.smooth_at(at);
      const float crags = fractal(at, 256, std::min(cells / 2, 2048), 0.45F, seed + 4);
      heights.push_back(height + crags * 0.005F * (0.05F + height));
    }
  }
  return heights;
}

}  // namespace

Heightmap Heightmap::generate(const LandDesc& desc) {
  constexpr std::string_view name = "generated land";
  check_size(desc.size, name);
  check_between("generated land: the spacing", desc.spacing, min_spacing, max_metres);
  const int cells = std::max(desc.size.width, desc.size.height) - 1;
  const Range range =
      desc.height_range.value_or(Range{0, std::min(float(cells) * desc.spacing / 10, max_metres)});
  check_range("generated land: the height range", range, {-max_metres, max_metres});

  const auto seed = static_cast<std::uint32_t>(Random(desc.seed).next());
  std::vector<float> heights =
      sample_land(erode(std::min(cells, finest_river_cells), seed), desc.size, seed);
  const auto [low, high] = std::ranges::minmax(heights);
  for (float& height : heights) {
    height = glm::mix(range.min, range.max, high > low ? (height - low) / (high - low) : 0);
    height = std::clamp(height, range.min, range.max);
  }
  return Heightmap(
      std::make_shared<Grid>(std::move(heights), desc.size, glm::vec2(desc.spacing), name));
}

}  // namespace daedal::terrain

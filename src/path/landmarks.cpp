// Choosing landmarks, each as far as can be from those before it.
#include "path/landmarks.hpp"

#include <limits>

#include "path/queues.hpp"

namespace daedal::path {
namespace {

constexpr Cost unreached = std::numeric_limits<Cost>::max();

// Dijkstra's algorithm from all the sources at once.
void flood(const MapData& map, std::span<const std::uint32_t> sources, Lanes& queue,
           std::vector<Cost>& distances) {
  distances.assign(map.cell_count(), unreached);
  queue.restart(0);
  for (const std::uint32_t source : sources) {
    distances[source] = 0;
    queue.push({.node = source}, 0, 0);
  }
  while (!queue.empty()) {
    const std::uint32_t cell = queue.pop().node;
    for_each_direction(map.moves[cell], [&](Direction direction) {
      const std::uint32_t next = map.neighbor(cell, direction);
      const Cost distance = distances[cell] + cost_of(direction);
      if (distance >= distances[next]) return;
      distances[next] = distance;
      queue.push({.node = next}, distance, 0);
    });
  }
}

// The cell of each region of land that has the greatest distance.
std::vector<std::uint32_t> farthest_cells(const MapData& map, const std::vector<Cost>& distances) {
  constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
  std::vector<std::uint32_t> cells(map.regions.count() + 1, none);
  for (std::uint32_t cell = 0; cell < map.cell_count(); ++cell) {
    if (!map.is_land(cell)) continue;
    std::uint32_t& farthest = cells[map.regions.of(cell)];
    if (farthest == none || distances[cell] > distances[farthest]) farthest = cell;
  }
  std::erase(cells, none);
  return cells;
}

}  // namespace

std::vector<LandmarkDistances> measure_landmarks(const MapData& map) {
  std::vector<LandmarkDistances> table(map.cell_count());
  Lanes queue(map.open_count);
  // The first landmark is the farthest from an arbitrary cell.
  std::vector<Cost> nearest(map.cell_count());
  flood(map, farthest_cells(map, nearest), queue, nearest);

  std::vector<Cost> distances;
  for (std::size_t landmark = 0; landmark < table.front().to.size(); ++landmark) {
    flood(map, farthest_cells(map, nearest), queue, distances);
    for (std::uint32_t cell = 0; cell < map.cell_count(); ++cell) {
      nearest[cell] = landmark == 0 ? distances[cell] : std::min(nearest[cell], distances[cell]);
      table[cell].to[landmark] = static_cast<std::int32_t>(
          std::min<Cost>(distances[cell], std::numeric_limits<std::int32_t>::max()));
    }
  }
  return table;
}

}  // namespace daedal::path

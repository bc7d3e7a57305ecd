// Numbering a map's regions by flood fill.
#include "path/regions.hpp"

#include <algorithm>

#include "path/map_data.hpp"

namespace daedal::path {
// A diagonal move goes nowhere that two straight ones do not, so only those are followed.
Regions::Regions(const MapData& map) : regions_(map.cell_count()) {
  std::vector<std::uint32_t> pending;
  for (std::uint32_t cell = 0; cell < map.cell_count(); ++cell) {
    if (map.is_open(cell) && regions_[cell] == 0) fill(map, cell, pending);
  }
  if (!map.grid.water.empty()) find_shores(map);
}

bool Regions::connect(std::uint32_t start, std::uint32_t goal) const {
  if (of(start) == of(goal)) return of(start) != 0;
  return std::ranges::binary_search(shores_, std::pair(of(start), of(goal)));
}

void Regions::fill(const MapData& map, std::uint32_t seed, std::vector<std::uint32_t>& pending) {
  const std::uint32_t region = ++count_;
  const bool water = map.is_water(seed);
  regions_[seed] = region;
  pending.push_back(seed);
  while (!pending.empty()) {
    const std::uint32_t cell = pending.back();
    pending.pop_back();
    for_each_direction(map.moves[cell] & straight_directions, [&](Direction direction) {
      const std::uint32_t next = map.neighbor(cell, direction);
      if (regions_[next] != 0 || (water && !map.is_water(next))) return;
      regions_[next] = region;
      pending.push_back(next);
    });
  }
}

void Regions::find_shores(const MapData& map) {
  for (std::uint32_t cell = 0; cell < map.cell_count(); ++cell) {
    if (!map.is_water(cell)) continue;
    for_each_direction(map.moves[cell] & straight_directions, [&](Direction direction) {
      const std::uint32_t beyond = of(map.neighbor(cell, direction));
      if (beyond != of(cell)) shores_.emplace_back(of(cell), beyond);
    });
  }
  std::ranges::sort(shores_);
  shores_.erase(std::unique(shores_.begin(), shores_.end()), shores_.end());
}

}  // namespace daedal::path

// Which cells can be reached from which, without a search.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace daedal::path {

struct MapData;

// Within a region, every cell can reach every other. The only moves between regions lead from water
// onto land, and none leads on from there.
class Regions {
 public:
  Regions() = default;
  // Needs only the map's cells and moves.
  explicit Regions(const MapData& map);

  // From 1 to `count()`; 0 for a blocked cell.
  [[nodiscard]] std::uint32_t of(std::uint32_t cell) const { return regions_[cell]; }
  [[nodiscard]] std::uint32_t count() const { return count_; }
  [[nodiscard]] bool connect(std::uint32_t start, std::uint32_t goal) const;

 private:
  void fill(const MapData& map, std::uint32_t seed, std::vector<std::uint32_t>& pending);
  void find_shores(const MapData& map);

  std::vector<std::uint32_t> regions_;
  std::uint32_t count_ = 0;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> shores_;  // Water, then land; sorted.
};

}  // namespace daedal::path

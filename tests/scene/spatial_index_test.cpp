// The spatial index, against looking at every box.
#include "scene/spatial_index.hpp"

#include <gtest/gtest.h>

#include <map>

#include "frame/frustum.hpp"
#include "scene/row_set.hpp"

namespace daedal {
namespace {

Bounds box_near(Random& random, const glm::vec3& centre, float reach) {
  const auto offset = [&] { return random.between(-reach, reach); };
  Bounds box;
  for (int corner = 0; corner < 2; ++corner) {
    box.include(centre + glm::vec3{offset(), offset(), offset()});
  }
  return box;
}

TEST(SpatialIndex, FindsWhatAFullSearchFindsWhileBoxesComeMoveAndGo) {
  constexpr std::uint32_t row_count = 200;
  Random random(1);
  SpatialIndex index;
  index.make_room(row_count);
  RowSet found;
  found.make_room(row_count);
  std::map<std::uint32_t, std::pair<Bounds, bool>> truth;
  for (int step = 0; step < 4000; ++step) {
    const std::uint32_t row = random.below(step < 200 ? 3 : row_count);
    // Some coincide, some lie beyond the grid, and some move a little.
    const std::array<glm::vec3, 4> places{glm::vec3(0.0F), glm::vec3(1e9F),
                                          box_near(random, {}, 50).min,
                                          truth.contains(row) ? truth[row].first.min : glm::vec3()};
    if (random.below(4) == 0) {
      index.remove(row);
      truth.erase(row);
    } else {
      const glm::vec3 place = places[random.below(4)];
      truth[row] = {box_near(random, place, float(random.below(3))), random.below(4) != 0};
      index.set(row, truth[row].first, truth[row].second);
    }
    ASSERT_EQ(index.size(), truth.size());
    if (step > 200 && step % 16 != 0) continue;

    const auto among = SpatialIndex::Among(random.below(2));
    const Bounds region = box_near(random, {}, 60);
    std::vector<std::uint32_t> expected;
    Bounds all;
    for (const auto& [known, entry] : truth) {
      if (among == SpatialIndex::Among::casters && !entry.second) continue;
      all.include(entry.first);
      if (overlap(entry.first, region)) expected.push_back(known);
    }
    found.clear();
    index.find(
        among, [&](const Bounds& box) { return overlap(box, region); },
        [&](std::uint32_t hit) { found.add(hit); });
    std::vector<std::uint32_t> rows;
    found.for_each([&](std::uint32_t hit) { rows.push_back(hit); });
    ASSERT_EQ(rows, expected) << step;
    ASSERT_TRUE(index.bounds(among).min == all.min && index.bounds(among).max == all.max) << step;
  }
}

TEST(SpatialIndex, LooksAtFewBoxesOfManyEvenUnderOneThatCoversThemAll) {
  constexpr std::uint32_t side = 200;
  SpatialIndex index;
  index.make_room(side * side + 1);
  index.set(side * side, {glm::vec3(-1000), glm::vec3(1000)}, true);
  for (std::uint32_t row = 0; row < side * side; ++row) {
    const glm::vec3 corner(row % side, 0, row / side);
    index.set(row, {corner, corner + 0.5F}, true);
  }
  int tests = 0;
  int hits = 0;
  const Bounds region{{70, 0, 70}, {72.9F, 1, 72.9F}};
  index.find(
      SpatialIndex::Among::all,
      [&](const Bounds& box) {
        ++tests;
        return overlap(box, region);
      },
      [&](std::uint32_t /*row*/) { ++hits; });
  EXPECT_EQ(hits, 3 * 3 + 1);
  EXPECT_LT(tests, 150);
}

}  // namespace
}  // namespace daedal

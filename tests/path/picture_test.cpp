// Pictures of searches.
#include "path/canvas.hpp"
#include "path/maps.hpp"

namespace daedal::path {
namespace {

constexpr int cell_side = 20;

Pixel middle_of_cell(const Image& picture, int column, int row) {
  return picture.at(column * cell_side + cell_side / 2, row * cell_side + cell_side / 2);
}

TEST(Pictures, ShowTheMapTheExploredCellsTheFrontierAndThePath) {
  const Map map = map_of({"......", "......", "@W...."});
  Searcher searcher(map, {Algorithm::dijkstra});
  const Image picture = draw(map, record(searcher, {0, 0}, {2, 0}), cell_side);
  ASSERT_EQ(picture.size(), (Size{6 * cell_side, 3 * cell_side}));
  EXPECT_EQ(middle_of_cell(picture, 0, 0), colors::start);
  EXPECT_EQ(middle_of_cell(picture, 1, 0), colors::route);
  EXPECT_EQ(middle_of_cell(picture, 2, 0), colors::goal);
  EXPECT_EQ(middle_of_cell(picture, 2, 1), colors::frontier);
  EXPECT_EQ(middle_of_cell(picture, 0, 2), colors::wall);
  EXPECT_EQ(middle_of_cell(picture, 1, 2), colors::water);
  EXPECT_EQ(middle_of_cell(picture, 5, 2), colors::ground);
  const Pixel explored = middle_of_cell(picture, 0, 1);
  EXPECT_LT(explored.r + 30, colors::ground.r);
  EXPECT_GT(explored.b, explored.r);
}

TEST(Pictures, OfAMazeHaveNorthOnTopAndThinWalls) {
  const Map map = Map::decode("o---o---o\n|     G |\no   o---o\n| S |   |\no---o---o\n");
  Searcher searcher(map);
  const Image picture = draw(map, record(searcher, {0, 0}, {1, 1}), cell_side);
  EXPECT_EQ(middle_of_cell(picture, 0, 1), colors::start);
  EXPECT_EQ(middle_of_cell(picture, 1, 0), colors::goal);
  EXPECT_EQ(middle_of_cell(picture, 1, 1), colors::ground);
  EXPECT_EQ(picture.at(cell_side, 35), colors::wall);
  EXPECT_NE(picture.at(cell_side, 4), colors::wall);
  EXPECT_EQ(picture.at(2 * cell_side - 1, 30), colors::wall);
}

TEST(Pictures, LeaveOutWhatLiesBeyondTheMapAndHaveALimit) {
  const Map map = open_map({4, 4});
  const Point far{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
  const Trace wild{.events = {{Event::Kind::expanded, far, {}}, {Event::Kind::expanded, {}, far}},
                   .result = {.path = {{0, 0}, far}}};
  EXPECT_EQ(draw(map, wild), draw(map, {}));
  EXPECT_TRUE(test::fails_with(ErrorKind::limit, "4096", [&] { draw(map, {}, 1 << 30); }));
}

TEST(Recording, GivesTheObserverBackEvenAfterAnError) {
  Searcher searcher(open_map({4, 4}));
  int events = 0;
  searcher.set_observer([&](const Event&) { ++events; });
  record(searcher, {0, 0}, {3, 3});
  EXPECT_THROW(record(searcher, {0, 0}, {4, 4}), Error);
  EXPECT_EQ(events, 0);
  searcher.find({0, 0}, {3, 3});
  EXPECT_GT(events, 0);
}

}  // namespace
}  // namespace daedal::path

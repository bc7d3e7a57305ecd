// Map and scenario files: as published, as people save them, and damaged.
#include <string>

#include "path/maps.hpp"

namespace daedal::path {
namespace {

constexpr std::string_view clean_map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

std::string with_each(std::string_view text, char old, std::string_view replacement) {
  std::string changed;
  for (const char& letter : text)
    changed += letter == old ? replacement : std::string_view(&letter, 1);
  return changed;
}

std::vector<std::string> ways_of_saving(std::string_view clean) {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) utf16 += {letter, '\0'};
  return {std::string(clean),
          with_each(clean, '\n', "\r\n"),
          with_each(clean, '\n', "\r"),
          with_each(clean, '\n', " \t\n\n"),
          with_each(clean, ' ', "\t"),
          with_each(clean, ' ', "   "),
          "\xEF\xBB\xBF" + std::string(clean),
          "My file\n# A comment\n" + std::string(clean),
          std::string(clean.substr(0, clean.size() - 1)),
          utf16};
}

TEST(MapFiles, GiveHeightBeforeWidthAndEachLetterItsMeaning) {
  std::vector<std::string> files = ways_of_saving(clean_map);
  files.emplace_back("TYPE Octile\nWidth: 4\nHeight: 2\nMAP\n.gs@\notw.\n");
  for (const std::string& bytes : files) {
    const Grid grid = Map::decode(bytes, "a.map", {.swamp_cost = 7}).grid();
    EXPECT_EQ(grid.size, (Size{4, 2}));
    EXPECT_THAT(grid.costs, testing::ElementsAre(1, 1, 7, 0, 0, 0, 1, 1));
    EXPECT_EQ(grid.water, (std::vector{false, false, false, false, false, false, true, false}));
  }
}

TEST(MapFiles, MayBeMazesWhichCountFromTheSouthWest) {
  const Map map = Map::decode("o---o---o\n|     G |\no   o---o\n| S |   |\no---o---o\n");
  ASSERT_NE(map.maze(), nullptr);
  EXPECT_THAT(Searcher(map).find({0, 0}, {1, 1}).path,
              testing::ElementsAre(Point{0, 0}, Point{0, 1}, Point{1, 1}));
  EXPECT_FALSE(map.connects({0, 0}, {1, 0}));
  EXPECT_NE(Map::decode("Type: classic\no---o---o\n| S   G |\no---o---o\n").maze(), nullptr);
}

TEST(MapFiles, ThatAreWrongSayWhereAndWhy) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "a.map: the file is empty"},
      {"hello\n", "nor a Moving AI map"},
      {"type hex\n", "a.map, line 1: the type must be 'octile'"},
      {"type octile\nheight 1\nmap\n.\n", "line 3: the header has no 'width'"},
      {"type octile\nheight -1\n", "line 2: the height must be a whole number"},
      {"type octile\nheight 99999999999\n", "line 2: the height must be a whole number"},
      {"height 1\nheight 2\n", "line 2: a second 'height'"},
      {"height 1\nwidth 2\n..\n", "line 3: expected 'type', 'height', 'width' or 'map'"},
      {"height 1\nwidth 2\n", "ends before the line 'map'"},
      {"height 1\nwidth 2\nmap\n...\n", "line 4: the row has 3 cells, but the width is 2"},
      {"height 1\nwidth 2\nmap\n.x\n", "line 4: 'x' in column 2"},
      {"height 2\nwidth 2\nmap\n..\n", "ends after 1 of the map's 2 rows"},
      {"height 1\nwidth 2\nmap\n..\n..\n", "line 5: more rows than the height of 1"}};
  for (const auto& wrong : cases) {
    EXPECT_TRUE(test::fails_with(ErrorKind::bad_file, wrong.second,
                                 [&] { Map::decode(wrong.first, "a.map"); }));
  }
  EXPECT_TRUE(test::fails_with(ErrorKind::limit, "a.map: a map of 9000x9000",
                               [] { Map::decode("height 9000\nwidth 9000\nmap\n", "a.map"); }));
}

TEST(MapFiles, AreRefusedWhereverTheyAreCutShort) {
  for (std::size_t length = 0; length + 1 < clean_map.size(); ++length) {
    EXPECT_THROW(Map::decode(clean_map.substr(0, length)), Error) << length;
  }
}

TEST(ScenarioFiles, ReadTheSameInEveryDialect) {
  constexpr std::string_view clean = "version 1\n0 maps/a.map 4 2 0 1 3 0 3.41\n";
  std::vector<std::string> files = ways_of_saving(clean);
  files.insert(
      files.end(),
      {"Version 1.0\n0\t../my maps 2/a b.map\t4\t2\t0\t1\t3\t0\t3.41\n",
       "2012 DAO benchmark\nversion 1\n0 a.map 4 2 0 1 3 0 3.41\n", "0 a.map 4 2 0 1 3 0 3,41\n",
       "0;a.map;4;2;0;1;3;0;3,41\n", "version 1,,,,,,,,\n0,a.map,4,2,0,1,3,0,3.41\n,,,,,,,,\n",
       "0, a.map, 4, 2, 0, 1, 3, 0, 3.41\n",
       "\"0\",\"a.map\",\"4\",\"2\",\"0\",\"1\",\"3\",\"0\",\"3,41\"\n",
       "bucket map width height sx sy gx gy cost\n0 a 4.0 2.0 0 1 3 0 341e-2\n"});
  const Map map = open_map({4, 2});
  for (const std::string& bytes : files) {
    SCOPED_TRACE(bytes);
    const std::vector<Query> queries = decode_scenario(bytes, map);
    ASSERT_EQ(queries.size(), 1);
    EXPECT_EQ(queries[0].start, (Point{0, 1}));
    EXPECT_EQ(queries[0].goal, (Point{3, 0}));
    EXPECT_EQ(queries[0].cost, 3.41);
    EXPECT_DOUBLE_EQ(queries[0].tolerance, 0.01 + 3.41e-6);
  }
}

TEST(ScenarioFiles, AllowOneUnitOfTheLastDigitAndAMillionth) {
  const auto query = [](const std::string& cost) {
    return decode_scenario("0 a 4 2 0 1 3 0 " + cost, open_map({4, 2})).front();
  };
  EXPECT_DOUBLE_EQ(query("7").tolerance, 1 + 7e-6);
  EXPECT_DOUBLE_EQ(query("2.00000000").tolerance, 1e-8 + 2e-6);
  EXPECT_DOUBLE_EQ(query("1.25e+06").tolerance, 1e4 + 1.25);
  EXPECT_EQ(query("0").cost, -1);
  EXPECT_EQ(query("-1").cost, -1);
  EXPECT_EQ(decode_scenario("0 a 4 2 0 1 0 1 0e999", open_map({4, 2})).front().tolerance, 1);
}

TEST(ScenarioFiles, ThatAreWrongSayWhereAndWhy) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "a.scen: not a scenario"},
      {std::string(clean_map), "a.scen: not a scenario"},
      {std::string("\x89PNG\0\0", 6), "must be text"},
      {"version 1\n", "has no queries"},
      {"version 1\n0 a 4\n", "a.scen, line 2: a query has 9 fields"},
      {"0 a 4 2 0 1 3 0 1\nthe end\n", "line 2: a query has 9 fields"},
      {"0 a 2 4 0 1 1 0 1\n", "line 1: the query is for a map of 2x4 cells, but this map has 4x2"},
      {"0 a 4 2 0 2 3 0 1\n", "line 1: (0, 2) is outside"},
      {"0 a 4 2 0 0.5 3 0 1\n", "line 1: the start y must be a whole number"},
      {"0 a 4 2 0 0 1e30 0 1\n", "line 1: the goal x must be a whole number"},
      {"0 a 4 2 0 1 3 0 +-1\n", "line 1: the cost must be a number, not '+-1'"},
      {"0 a 4 2 0 1 3 0 nan\n", "line 1: the cost must be a number, not 'nan'"}};
  const Map map = open_map({4, 2});
  for (const auto& wrong : cases) {
    EXPECT_TRUE(test::fails_with(ErrorKind::bad_file, wrong.second,
                                 [&] { decode_scenario(wrong.first, map, "a.scen"); }));
  }
}

}  // namespace
}  // namespace daedal::path

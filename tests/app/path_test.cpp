// `daedal path`, run as a user would.
#include <daedal/files.hpp>
#include <daedal/path.hpp>
#include <nlohmann/json.hpp>

#include "app/program.hpp"
#if DAEDAL_HAS_WINDOW
#include "window/desktop.hpp"
#endif

namespace daedal::test {
namespace {

class PathProgram : public Program {
 protected:
  PathProgram() {
    write_file(folder / "a.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n.@@@.\n...@.\n");
    write_file(folder / "a.scen",
               "version 1\n0\t/elsewhere/b.map\t5\t3\t0\t0\t2\t0\t2.000\n"
               "0\t/elsewhere/b.map\t5\t3\t2\t2\t4\t2\t10.000\n");
  }

  [[nodiscard]] ProcessResult search(const Words& flags) const {
    return run(Words{"path", "a.map"} + flags);
  }

  const Words ends{"--from", "2,2", "--to", "4,2"};
};

TEST_F(PathProgram, PrintsOnlyTheTableOnStandardOutput) {
  const ProcessResult result = search({"--scen", "a.scen", "--algorithm", "jps+"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, testing::MatchesRegex(
                                 "id\talg\texpanded\tgenerated\tnanos\tplen\tpcost\tscost\tmap.*\n"
                                 "0\tjps\\+(\t[0-9]+){3}\t2\t2\t2\ta.map\tok\n"
                                 "1\tjps\\+(\t[0-9]+){3}\t10\t10\t10\ta.map\tok\n"));
  EXPECT_THAT(result.errors, testing::HasSubstr("2 of 2 match the scenario"));
  EXPECT_EQ(files(), (Words{"a.map", "a.scen"}));
}

TEST_F(PathProgram, FailsOnlyAnOptimalAlgorithmForALongerPath) {
  write_file(folder / "a.scen", "version 1\n0 a.map 5 3 2 2 4 2 9.99\n0 a.map 5 3 2 2 4 2 9.98\n");
  const ProcessResult missed = search({"--scen", "a.scen"});
  EXPECT_EQ(missed.status, 1);
  EXPECT_THAT(missed.errors, testing::HasSubstr("astar missed 1 of 2 queries"));
  EXPECT_THAT(missed.output, testing::EndsWith("\t10\t9.98\ta.map\tlonger\n"));
  EXPECT_EQ(search({"--scen", "a.scen", "--weight", "2"}).status, 0);
}

TEST_F(PathProgram, SaysSoWhenThereIsNoRoute) {
  const ProcessResult result = search({"--from", "0,0", "--to", "1,1"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, testing::HasSubstr("\t0\t-1\tnan\t"));
  EXPECT_THAT(result.errors, testing::HasSubstr("(1, 1) is blocked"));
}

TEST_F(PathProgram, SavesThePathOrItsWaypoints) {
  EXPECT_EQ(search({"--scen", "a.scen", "--query", "0", "--save", "-"}).output,
            "x\ty\n0\t0\n1\t0\n2\t0\n");
  EXPECT_EQ(search({"--scen", "a.scen", "--smooth", "--save", "-"}).output,
            "x\ty\n2\t2\n0\t2\n0\t0\n4\t0\n4\t2\n");
}

TEST_F(PathProgram, GoesFromAMazesStartToItsNearestGoal) {
  write_file(folder / "maze.txt",
             "o---o---o---o\n|     G     |\no   o---o   o\n| S | G     |\no---o---o---o\n");
  EXPECT_EQ(run({"path", "maze.txt", "--save", "-"}).output, "x\ty\n0\t0\n0\t1\n1\t1\n");
  EXPECT_EQ(run({"path", "maze.txt", "--from=2,0", "--save", "-"}).output, "x\ty\n2\t0\n1\t0\n");
}

TEST_F(PathProgram, DrawsTheLibrarysPictureOrFitsItToAResolution) {
  const path::Map map = path::Map::load(folder / "a.map");
  path::Searcher searcher(map);
  const path::Trace trace = path::record(searcher, {2, 2}, {4, 2});
  EXPECT_EQ(Image::decode(search(ends + Words{"--output", "-"}).output), path::draw(map, trace));

  const Image fitted =
      Image::decode(search(ends + Words{"--output=-", "--resolution=50x50"}).output);
  ASSERT_EQ(fitted.size(), (Size{50, 50}));
  const Image small = path::draw(map, trace, 10);
  for (int y = 0; y < 30; ++y) {
    for (int x = 0; x < 50; ++x) ASSERT_EQ(fitted.at(x, y + 10), small.at(x, y));
  }
}

TEST_F(PathProgram, AnimatesAtTheGivenSpeedAndShowsTheEndInAStill) {
  const auto progress = [&](const Words& flags) {
    const Words show{"--show", "--resolution=64x48", "--speed=2", "--stats=-"};
    return nlohmann::json::parse(search(ends + show + flags).output)["path"];
  };
  EXPECT_EQ(progress({"--time=1", "--frames=2", "--frame-rate=1"})["expanded"], 4);
  EXPECT_EQ(progress({"--time=1", "--frames=2", "--frame-rate=1", "--paused"})["expanded"], 2);
  EXPECT_EQ(progress({"--time=0"})["expanded"], 0);
  EXPECT_EQ(progress({"--frame-rate=1", "--output=step{frame}.png"})["finished"], true);
  EXPECT_TRUE(std::filesystem::exists(folder / "step6.png"));
  EXPECT_EQ(progress({})["expanded"], 11);
  EXPECT_EQ(progress({})["finished"], true);
}

TEST_F(PathProgram, DrawsInThreeDimensionsForWhatTheFlatPictureCannotShow) {
  for (const char* flag : {"--overlay", "--shadows", "--fog=0.1", "--camera-view-angle=50"}) {
    const Words flags = ends + Words{flag, "--resolution=32x24", "--output=-"};
    EXPECT_EQ(Image::decode(search(flags).output),
              Image::decode(search(flags + Words{"--show"}).output))
        << flag;
  }
}

TEST_F(PathProgram, StandsTheWallsOnTheirCells) {
  const Words from_above{"--show",
                         "--camera-position=2.5,9,1.5",
                         "--camera-focal-point=2.5,0,1.5",
                         "--camera-view-up=0,0,-1",
                         "--camera-orthographic=3",
                         "--resolution=50x30",
                         "--output=-"};
  const Image picture = Image::decode(search(ends + from_above).output);
  const path::Map map = path::Map::load(folder / "a.map");
  for (int cell = 0; cell < 15; ++cell) {
    // The corner of a cell that no shadow, pin or path reaches.
    const Pixel pixel = picture.at(cell % 5 * 10 + 8, cell / 5 * 10 + 1);
    EXPECT_EQ(pixel.g < 105, !map.is_open({cell % 5, cell / 5})) << cell;
  }
}

TEST_F(PathProgram, RefusesWhatMakesNoSense) {
  EXPECT_TRUE(ended_with(2, "name a map", run({"path"})));
  EXPECT_TRUE(ended_with(2, "both --from", search({"--from", "0,0"})));
  EXPECT_TRUE(ended_with(2, "either --scen", search(ends + Words{"--scen", "a.scen"})));
  EXPECT_TRUE(ended_with(2, "expected a cell", search({"--from", "3"})));
  EXPECT_TRUE(ended_with(2, "for --algorithm astar", search({"--algorithm=jps", "--weight=2"})));
  EXPECT_TRUE(ended_with(2, "replace the input", search({"--scen=a.scen", "--save=a.scen"})));
  EXPECT_TRUE(ended_with(1, "(-1, 0) is outside", search({"--from", "-1,0", "--to", "0,0"})));
  EXPECT_TRUE(ended_with(1, "no query 2", search({"--scen=a.scen", "--query=2"})));
  EXPECT_TRUE(ended_with(1, "b.scen", search({"--scen=b.scen"})));
}

#if DAEDAL_HAS_WINDOW
TEST_F(PathProgram, StepsPausesAndChangesSearchesInAWindow) {
  const Desktop desktop({400, 300});
  const ChildProcess program(
      command({"path", "a.map", "--scen=a.scen", "--show", "--paused", "--resolution=160x120"}));
  const std::string id = desktop.find_window("^Daedal path.* fps");
  ASSERT_TRUE(eventually([&] { return desktop.xdotool({"getwindowfocus", "-f"}) == id; }));
  const auto leads_to = [&](const std::string& key, std::string_view title) {
    desktop.xdotool({"key", key});
    return eventually([&] {
      return desktop.xdotool({"getwindowname", id}).find(title) != std::string::npos;
    });
  };
  ASSERT_TRUE(leads_to("Right", "astar, query 1, 1 of 11 expanded, paused"));
  ASSERT_TRUE(leads_to("Tab", "jps, query 1, 0 of"));
  ASSERT_TRUE(leads_to("space", "cost 10.00 -"));
}
#endif

}  // namespace
}  // namespace daedal::test

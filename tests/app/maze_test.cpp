// The command line's usage, and what the flags of `daedal maze` do to pictures and stats.
#include <algorithm>
#include <daedal/engine.hpp>
#include <daedal/files.hpp>
#include <daedal/maze.hpp>
#include <daedal/version.hpp>
#include <nlohmann/json.hpp>

#include "app/program.hpp"
#include "support/backends.hpp"

namespace daedal::test {
namespace {

using Json = nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

using Usage = Program;
using MazeFlags = Program;

constexpr Pixel magenta{255, 0, 255};

constexpr const char* corridor =
    "o---o---o---o---o\n"
    "| S           G |\n"
    "o---o---o---o---o\n";

// Writes a maze whose ground, with its border, is 41 by 21 metres, and whose markers are far from
// its edge. Returns the flags to look straight down on it.
Words from_above(const TemporaryFolder& folder, const std::string& height) {
  maze::Maze wide({40, 20});
  wide.set_start({18, 10});
  wide.save(folder / "wide.txt");
  return {"wide.txt", "--background-color=1,0,1", "--camera-position=20," + height + ",-10"};
}

// The size of the box around everything that is not the background.
Size extent(const Image& image) {
  std::vector<int> columns;
  std::vector<int> rows;
  for (int y = 0; y < image.size().height; ++y) {
    for (int x = 0; x < image.size().width; ++x) {
      if (image.at(x, y) == magenta) continue;
      columns.push_back(x);
      rows.push_back(y);
    }
  }
  if (rows.empty()) return {};
  return {std::ranges::max(columns) - std::ranges::min(columns) + 1, rows.back() - rows[0] + 1};
}

TEST_F(Usage, HelpAndVersionGoToStandardOutput) {
  EXPECT_EQ(run({"--version"}).output, "daedal " + to_string(engine_version()) + "\n");
  EXPECT_THAT(run({"--help"}).output, HasSubstr("info"));
  EXPECT_THAT(maze({"--help"}), HasSubstr("--camera-position X,Y,Z"));
  EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(Usage, InfoNamesEachDeviceOrWhyThereIsNone) {
  const ProcessResult result = run({"info"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.output, ContainsRegex("simd +" + simd_targets().front()));
  EXPECT_THAT(result.output, ContainsRegex("\nnative +[^u].*\nopengl +.*\nvulkan +.*\nhybrid +"));
}

TEST_F(Usage, NonsenseEndsWithStatusTwoAndNamesTheFlag) {
  const Words mistakes{"--bogus=1",
                       "--size=0x4",
                       "--size=4097x1",
                       "--size=4",
                       "--size=4x4x4",
                       "--seed=-1",
                       "--seed=18446744073709551616",
                       "--camera=drone",
                       "--solver=magic",
                       "--theme=none",
                       "--tessellation=0",
                       "--texture=wall",
                       "--texture=door=a",
                       "--texture=wall=",
                       "--resolution=1x16385",
                       "--resolution=1.5x2",
                       "--time=nan",
                       "--time=-1",
                       "--time=1e99",
                       "--frames=0",
                       "--frames=2s",
                       "--frame-rate=0",
                       "--frame-rate=inf",
                       "--threads=257",
                       "--simd=mmx",
                       "--backend=metal",
                       "--tone-mapping=x",
                       "--background-color=2,0,0",
                       "--camera-position=1,2",
                       "--camera-position=1,nan,3",
                       "--camera-view-up=0,0,0",
                       "--camera-view-angle=180",
                       "--camera-orthographic=0",
                       "--output=a.tif",
                       "--output={frame}.mp4",
                       "--output={frame:x}.png",
                       "--output={frame:4.png"};
  for (const std::string& mistake : mistakes) {
    EXPECT_TRUE(ended_with(2, mistake.substr(0, mistake.find('=')), run({"maze", mistake})));
  }
  EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(Usage, ContradictionsEndWithStatusTwo) {
  EXPECT_TRUE(ended_with(2, "maze, view, terrain, path, mouse, pack, info", run({"labyrinth"})));
  EXPECT_TRUE(ended_with(2, "b.txt", run({"maze", "a.txt", "b.txt"})));
  EXPECT_TRUE(ended_with(2, "--output", run({"maze", "--output"})));
  EXPECT_TRUE(ended_with(2, "--size", run({"maze", "a.txt", "--size", "4x4"})));
  EXPECT_TRUE(ended_with(2, "both", run({"maze", "--output", "-", "--stats", "-"})));
  EXPECT_TRUE(ended_with(2, "last frame", run({"maze", "--frames=9999", "--frame-rate=0.001"})));
  EXPECT_TRUE(ended_with(2, "differ",
                         run({"maze", "--camera-position=1,1,1", "--camera-focal-point=1,1,1"})));
}

TEST_F(Usage, AnEmptyValueDoesNotTakeTheNextArgument) {
  write_file(folder / "mine.txt", corridor);
  EXPECT_TRUE(ended_with(2, "--save= needs a value", run({"maze", "--save=", "mine.txt"})));
  EXPECT_EQ(contents("mine.txt"), corridor);
}

TEST_F(Usage, OfASwitchAndItsOppositeTheLastWins) {
  // A much smaller picture has no room for the overlay.
  const Words sky{"--size=3x3", "--camera=sky", "--resolution=320x180"};
  for (const std::string name : {"shadows", "solver-notes", "overlay"}) {
    const std::string on = "--" + name;
    const std::string off = "--no-" + name;
    const Image with = picture(sky + Words{on});
    const Image without = picture(sky + Words{off});
    ASSERT_NE(with, without) << name;
    EXPECT_EQ(picture(sky + Words{off, on}), with) << name;
    EXPECT_EQ(picture(sky + Words{on, on, off}), without) << name;
  }
}

TEST_F(Usage, ASwitchTakesNoValueThatWouldTurnItOff) {
  for (const char* word : {"--shadows=false", "--shadows=0", "--no-shadows=off"}) {
    EXPECT_TRUE(ended_with(2, "shadows takes no value", run({"maze", word, "--output=-"}))) << word;
  }
}

TEST_F(Usage, AGifRefusesAFrameRateThatItCannotHold) {
  EXPECT_TRUE(ended_with(2, "at most 100", run({"maze", "--frame-rate=120", "--output=a.gif"})));
}

TEST_F(Usage, BadInputEndsWithStatusOneAndNamesIt) {
  write_file(folder / "{}%s.txt", "This is no maze.\n");
  EXPECT_TRUE(ended_with(1, "{}%s.txt", run({"maze", "{}%s.txt"})));
  EXPECT_TRUE(ended_with(1, "info: No such file", run({"maze", "info"})));
  EXPECT_TRUE(ended_with(1, "{}%s.txt", run({"maze", "--texture", "roof={}%s.txt"})));
  EXPECT_TRUE(ended_with(1, "nowhere", run({"maze", "--adverts", "nowhere"})));
  if (!is_built(Backend::trace)) {
    EXPECT_TRUE(ended_with(1, "this build has no rays", run({"maze", "--backend", "trace"})));
  }
  const std::string foreign = simd_targets().front() == "neon" ? "avx2" : "neon";
  EXPECT_TRUE(ended_with(1, foreign, run({"maze", "--simd", foreign})));
  EXPECT_EQ(files().size(), 1);
}

TEST_F(Usage, ValuesMayBeginWithAMinus) {
  EXPECT_EQ(picture({"--camera-position", "-3,4,-.5"}), picture({"--camera-position=-3,4,-0.5"}));
}

TEST_F(MazeFlags, ThePictureIsTheLibrarys) {
  Engine engine;
  const std::string theme = maze::theme_names().back();
  maze::Game game(engine,
                  {.size = {5, 3}, .seed = 7, .camera = maze::CameraMode::sky, .theme = theme});
  game.advance(1.5);
  View view = game.prepare_frame({.size = {33, 21}, .view_angle = radians(40)});
  view.tone_mapping = ToneMapping::aces;
  EXPECT_EQ(picture({"--size=5,3", "--seed=7", "--camera=sky", "--theme", theme, "--time=1.5",
                     "--resolution=33,21", "--camera-view-angle=40", "--tone-mapping=aces"}),
            engine.render_image(game.scene(), view, {33, 21}));
}

TEST_F(MazeFlags, StatsTellWhatDrewAndWhereTheWalkerIs) {
  write_file(folder / "corridor.txt", corridor);
  maze({"corridor.txt", "--stats=stats.json", "--frames=3", "--frame-rate=2", "--threads=3",
        "--simd", simd_targets().back()});
  EXPECT_EQ(files(), (Words{"corridor.txt", "stats.json"}));
  const Json stats = Json::parse(contents("stats.json"));
  EXPECT_EQ(stats.at("backend"), "native");
  EXPECT_NE(stats.at("device"), "");
  EXPECT_EQ(stats.at("simd"), simd_targets().back());
  EXPECT_EQ(stats.at("threads"), 3);
  EXPECT_EQ(stats.at("frames"), 3);
  const Json& times = stats.at("frame_ms");
  EXPECT_GT(times.at("median"), 0);
  EXPECT_LE(times.at("median"), times.at("p99"));
  EXPECT_EQ(times.at("p99"), times.at("max"));
  for (const char* count : {"draws", "state_changes", "triangles", "objects_drawn"}) {
    EXPECT_GT(stats.at(count), 0) << count;
  }
  EXPECT_TRUE(stats.at("objects_culled").is_number_unsigned());
  // One second at two cells a second.
  EXPECT_EQ(stats.at("maze"), (Json{{"width", 4},
                                    {"height", 1},
                                    {"solved", 0},
                                    {"cell", {2, 0}},
                                    {"shortest_path", 3},
                                    {"theme", maze::theme_names().front()}}));
}

TEST_F(MazeFlags, TheSolverAndTessellationReachTheGame) {
  const auto stats = [&](const Words& flags) {
    return Json::parse(maze(flags + Words{"--stats=-"}));
  };
  EXPECT_GT(stats({"--time=2000", "--solver=shortest"})["maze"]["solved"],
            stats({"--time=2000", "--solver=explore"})["maze"]["solved"]);
  EXPECT_GT(stats({"--tessellation=3"})["triangles"], stats({})["triangles"]);
}

TEST_F(MazeFlags, SaveWritesTheTextFormAndNoPicture) {
  maze({"--size", "7x5", "--seed", "2", "--save", "saved.txt"});
  EXPECT_EQ(files(), Words{"saved.txt"});
  EXPECT_EQ(contents("saved.txt"), maze::Maze::generate({7, 5}, 2).encode());
  EXPECT_EQ(maze({"saved.txt", "--save", "-"}), contents("saved.txt"));
}

TEST_F(MazeFlags, NoResultReplacesAnInputButSaveMayRewriteTheMaze) {
  const std::string titled = std::string("A corridor\n") + corridor;
  write_file(folder / "m.txt", titled);
  Image({4, 4}, magenta).save(folder / "a.png");
  for (const Words& flags :
       {Words{"m.txt", "--stats=m.txt"}, Words{"--texture=wall=a.png", "--output=a.png"},
        Words{"--texture=sky=a.png", "--save=./a.png"},
        Words{"--character=m.txt", "--save=m.txt"}}) {
    EXPECT_TRUE(ended_with(2, "would replace the input", run(Words{"maze"} + flags)));
  }
  EXPECT_TRUE(ended_with(2, "both", run({"maze", "m.txt", "--save=m.txt", "--stats=m.txt"})));
  EXPECT_EQ(contents("m.txt"), titled);
  maze({"m.txt", "--save=./m.txt"});
  EXPECT_EQ(contents("m.txt"), corridor);
}

TEST_F(MazeFlags, EachTextureFileIsUsed) {
  Image({4, 4}, {0, 255, 0}).save(folder / "a=b.png");
  const Image image = picture({"--texture", "floor=a=b.png", "--texture", "wall=a=b.png"});
  for (const Pixel pixel : {image.at(1, 24), image.at(32, 47)}) {
    EXPECT_GT(pixel.g, 2 * std::max(pixel.r, pixel.b));
  }
}

TEST_F(MazeFlags, AnOrthographicViewHasTheHeightAskedFor) {
  const Words flags =
      from_above(folder, "10") + Words{"--camera-orthographic=49", "--resolution=49x49"};
  EXPECT_EQ(extent(picture(flags)), (Size{41, 21}));
  EXPECT_EQ(extent(picture(flags + Words{"--camera-view-up=1,0,0"})), (Size{21, 41}));
}

TEST_F(MazeFlags, AFarCameraGetsPlanesThatSuitIt) {
  // From 5 km, 49 metres take up 0.5615 degrees.
  const Words lens{"--camera-view-angle=0.5615", "--resolution=49x49"};
  EXPECT_EQ(extent(picture(from_above(folder, "5000") + lens)), (Size{41, 21}));
}

TEST_F(MazeFlags, TheBackgroundHasExactlyItsColour) {
  const Words looking_away{"--camera-position=0,9,0", "--camera-focal-point=0,10,1"};
  EXPECT_EQ(picture(looking_away + Words{"--background-color=0.2,0.4,1"}),
            Image({64, 48}, {51, 102, 255}));
}

}  // namespace
}  // namespace daedal::test

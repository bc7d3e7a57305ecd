// daedal terrain, as a user runs it.
#include <cstring>
#include <daedal/files.hpp>
#include <nlohmann/json.hpp>

#include "app/program.hpp"

namespace daedal::test {
namespace {

using TerrainProgram = Program;

TEST_F(TerrainProgram, PutsEachSampleWhereItsFlagsSay) {
  Image map({5, 3});
  map.at(3, 1) = {255, 255, 255};
  map.save(folder / "peak.png");
  const ProcessResult result =
      run({"terrain", "peak.png", "--spacing=10", "--height-range=-5,20",
           "--camera-position=30,100,10", "--camera-focal-point=30,0,10", "--camera-view-up=0,0,-1",
           "--resolution=1x1", "--depth=depth.npy", "--stats=-"});
  ASSERT_EQ(result.status, 0) << result.errors;
  const std::string array = contents("depth.npy");
  float depth = 0;
  std::memcpy(&depth, &array[array.size() - sizeof depth], sizeof depth);
  EXPECT_NEAR(depth, 80, 0.05);
  const auto stats = nlohmann::json::parse(result.output)["terrain"];
  EXPECT_EQ(stats["width"], 5);
  EXPECT_EQ(stats["height_range"], nlohmann::json({-5, 20}));
}

TEST_F(TerrainProgram, ABackgroundHidesTheSkyButKeepsItsLight) {
  Image({9, 9}).save(folder / "plain.png");
  const Words flags{"terrain",
                    "plain.png",
                    "--haze=0",
                    "--camera-position=120,20,120",
                    "--camera-focal-point=120,15,100",
                    "--resolution=16x16",
                    "--output=-"};
  const Image under_sky = Image::decode(run(flags).output);
  const Image under_blue = Image::decode(run(flags + Words{"--background-color=0,0,1"}).output);
  EXPECT_EQ(under_blue.at(8, 0), (Pixel{0, 0, 255}));
  EXPECT_EQ(under_blue.at(8, 15), under_sky.at(8, 15));
}

TEST_F(TerrainProgram, TellsWrongUsageFromABadFile) {
  EXPECT_TRUE(ended_with(2, "lower height first", run({"terrain", "--height-range", "9,1"})));
  EXPECT_TRUE(ended_with(2, "--pixel-error", run({"terrain", "--pixel-error", "0"})));
  write_file(folder / "N42E001.hgt", "cut short");
  EXPECT_TRUE(ended_with(1, "N42E001.hgt: the file is truncated",
                         run({"terrain", "N42E001.hgt", "--output", "a.png"})));
}

}  // namespace
}  // namespace daedal::test

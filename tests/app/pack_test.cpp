// daedal pack, and the commands that read from packs and from the player's folder.
#include <chrono>
#include <daedal/files.hpp>
#include <daedal/maze_layout.hpp>
#include <thread>

#include "app/program.hpp"
#include "support/colors.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct PackProgram : Program {
  void put(const std::string& name, std::string_view bytes) const {
    create_directories((folder / name).parent_path());
    write_file(folder / name, bytes);
  }
  void put_picture(const std::string& name, Pixel color) const {
    put(name, Image({4, 4}, color).encode(ImageFormat::png));
  }

  // Runs a `daedal pack` that must succeed with no complaint, and returns what it printed.
  std::string pack(const Words& arguments, const Words& launcher = {}) const {
    const ProcessResult result = run(Words{"pack"} + arguments, launcher);
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");
    return result.output;
  }
};

TEST_F(PackProgram, CreatesListsVerifiesAndExtracts) {
  put("art/deep/a.png", "12345");
  pack({"create", "art", "--output", "a.zip", "--name", "My game", "--pack-version=2.1"},
       {"TZ=EAST-14"});
  const std::string listing = pack({"list", "a.zip"});
  EXPECT_THAT(listing, testing::StartsWith("# My game 2.1, format 1, made by Daedal "));
  EXPECT_THAT(listing, testing::EndsWith(", 1 file\nsize\tpacked\tname\n5\t5\tdeep/a.png\n"));
  EXPECT_THAT(pack({"verify", "a.zip"}), HasSubstr("a.zip: OK"));
  pack({"extract", "a.zip", "--output", "out"});
  EXPECT_EQ(contents("out/deep/a.png"), "12345");
  pack({"create", "out", "--output", "b.zip"}, {"TZ=WEST+11"});
  EXPECT_EQ(contents("a.zip"), contents("b.zip"));

  std::string damaged = contents("a.zip");
  put("a.zip", damaged.replace(damaged.find("12345"), 1, "0"));
  EXPECT_TRUE(ended_with(1, "a.zip/deep/a.png: it is damaged", run({"pack", "verify", "a.zip"})));
}

TEST_F(PackProgram, WrongUsageIsToldApartFromBadInput) {
  EXPECT_TRUE(ended_with(2, "create, list, verify or extract", run({"pack"})));
  EXPECT_TRUE(ended_with(2, "create, list, verify or extract", run({"pack", "make", "art"})));
  EXPECT_TRUE(ended_with(2, "needs --output FILE", run({"pack", "create", "art"})));
  EXPECT_TRUE(ended_with(2, "needs a pack or zip file", run({"pack", "list"})));
  EXPECT_TRUE(ended_with(2, "takes no --output", run({"pack", "list", "a", "--output", "b"})));
  EXPECT_TRUE(ended_with(1, "cannot read a.zip", run({"pack", "list", "a.zip"})));
  EXPECT_TRUE(ended_with(1, "cannot mount a.zip", run({"maze", "--pack", "a.zip", "--save", "-"})));
}

TEST_F(PackProgram, AWriteThatFailsOrIsInterruptedLeavesTheOldPackAlone) {
  put("old.zip", "old");
  put("art/a.png", std::string(99'999, 'a'));
  const Words create{"pack", "create", "art", "--output", "old.zip"};
  EXPECT_TRUE(ended_with(1, "cannot write old.zip", run(create, {"prlimit", "--fsize=9999"})));
  EXPECT_THAT(files(), ElementsAre("art", "old.zip"));

  // It is all a hole, and takes a second or so to compress.
  put("art/long", "");
  resize_file(folder / "art/long", std::uintmax_t{100} << 20U);
  ChildProcess program(command(create));
  const auto is_writing = [this] {
    std::error_code gone;
    const std::string first = files().front();
    const std::uintmax_t size = file_size(folder / first, gone);
    return first.ends_with(".part") && !gone && size > 0;
  };
  for (int waited = 0; waited < 30'000 && !is_writing(); ++waited) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  program.interrupt();
  EXPECT_EQ(program.wait().status, 130);
  EXPECT_THAT(files(), ElementsAre("art", "old.zip"));
  EXPECT_EQ(contents("old.zip"), "old");
}

TEST_F(PackProgram, TheMazeTakesItsFilesFromTheLastPackAndFromThePlayer) {
  put("art/level.txt", maze::Maze::generate({6, 6}, 2).encode());
  put_picture("art/wall.png", red);
  put_picture("art/ads/one.png", white);
  put_picture("mod/wall.png", green);
  pack({"create", "art", "--output", "art.zip"});
  const auto on_disk = [this](const std::string& wall) {
    return picture({"art/level.txt", "--texture=wall=" + wall, "--adverts=art/ads"});
  };
  const Image red_walls = on_disk("art/wall.png");
  const Image green_walls = on_disk("mod/wall.png");
  ASSERT_NE(red_walls, green_walls);

  const Words packed{"level.txt", "--texture=wall=wall.png", "--adverts=ads", "--pack=art.zip"};
  EXPECT_EQ(picture(packed + Words{"--pack", "mod"}), green_walls);
  EXPECT_EQ(picture(Words{"--pack", "mod"} + packed), red_walls);
  put_picture("data-home/daedal/wall.png", green);
  EXPECT_EQ(picture(packed), green_walls);
}

TEST_F(PackProgram, NoResultReplacesAPackOrAnInputInAMountedFolder) {
  put("art/a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
  put("art/a.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n");
  put_picture("art/land.png", white);
  pack({"create", "art", "--output", "art.zip"});
  EXPECT_EQ(run({"path", "a.map", "--scen", "a.scen", "--pack", "art.zip"}).status, 0);
  EXPECT_TRUE(
      ended_with(2, "would replace the input", run({"maze", "--pack=art.zip", "--save=art.zip"})));
  EXPECT_TRUE(ended_with(2, "would replace the input",
                         run({"terrain", "land.png", "--pack=art", "--output=art/land.png"})));
}

}  // namespace
}  // namespace daedal::test

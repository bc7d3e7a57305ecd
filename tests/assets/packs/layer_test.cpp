// Which file a name stands for.
#include <atomic>
#include <cstdlib>
#include <daedal/files.hpp>
#include <thread>

#include "assets/files/built_in_files.hpp"
#include "assets/packs/test_packs.hpp"
#include "platform/isolation.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Layers : InEmptyFolder {
  [[nodiscard]] std::string read(const std::filesystem::path& name) const {
    return files.read(name, any_size);
  }

  Files files;
};

TEST_F(Layers, ThePlayerWinsAndThenTheLastMountedAndThenTheDisk) {
  write_tree(".", {{"a", "disk"}, {"b", "disk"}, {"c", "disk"}, {"d", "disk"}});
  write_tree("player", {{"a", "player"}});
  write_tree("first", {{"a", "first"}, {"b", "first"}, {"c", "first"}});
  files.mount("player", Files::Layer::player);
  files.mount("first");
  files.mount(pack("second.zip", {{"a", "second"}, {"b", "second"}}));
  EXPECT_THAT((std::array{read("a"), read("b"), read("c"), read("d")}),
              ElementsAre("player", "second", "first", "disk"));
  EXPECT_EQ(files.origin("b"), "second.zip/b");
  EXPECT_EQ(files.origin("c"), canonical(folder / "first/c"));
  EXPECT_EQ(files.origin("d"), "d");
  EXPECT_FALSE(files.exists("e"));
  EXPECT_FALSE(files.exists("first"));
  EXPECT_TRUE(fails_with(ErrorKind::io, "cannot read e", [&] { (void)read("e"); }));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "second.zip/b", [&] { (void)files.read("b", 5); }));
}

TEST_F(Layers, APathThatStartsAtTheRootOrWithDotsIsOnDisk) {
  write_tree(".", {{"a", "disk"}, {"up/secret", "beside"}, {"up/mod/a", "mod"}});
  files.mount("up/mod");
  EXPECT_EQ(read("x/..//a"), "mod");
  EXPECT_EQ(read("./a"), "disk");
  EXPECT_EQ(read(folder / "a"), "disk");
  EXPECT_FALSE(files.exists("../secret"));
  EXPECT_FALSE(files.exists("x/../../secret"));
}

TEST_F(Layers, AFolderListsEveryLayerOnceAndInOrder) {
  write_tree(".", {{"maps/disk", ""}, {"mod/maps/b", ""}, {"mod/maps/old/c", ""}});
  files.mount("mod");
  files.mount(
      pack("game.zip", {{"maps/b", ""}, {"maps/a", ""}, {"maps/new/d", ""}, {"maps2/e", ""}}));
  const std::vector<std::string> all{"maps/a", "maps/b", "maps/disk", "maps/new/", "maps/old/"};
  EXPECT_EQ(files.list("maps"), all);
  EXPECT_EQ(files.list("maps/"), all);
  EXPECT_THAT(files.list("./maps"), ElementsAre("./maps/disk"));
  EXPECT_THAT(files.list(""), testing::IsSupersetOf({"game.zip", "maps/", "maps2/"}));
  EXPECT_THAT(files.list("map"), IsEmpty());
  EXPECT_THAT(files.list("maps/a"), IsEmpty());
}

TEST_F(Layers, MountingAgainReplacesAndAFailureOrACopyChangesNothing) {
  files.mount(pack("game.zip", {{"kept", "1"}, {"dropped", "1"}}));
  const Files before = files;
  pack("game.zip", {{"kept", "2"}});
  EXPECT_EQ(read("kept"), "1");
  files.mount("./game.zip");
  EXPECT_TRUE(fails_with(ErrorKind::io, "cannot mount lost.zip", [&] { files.mount("lost.zip"); }));
  EXPECT_EQ(read("kept"), "2");
  EXPECT_FALSE(files.exists("dropped"));
  EXPECT_EQ(before.read("dropped", any_size), "1");
}

TEST_F(Layers, MountsOutlastAChangeOfTheCurrentFolder) {
  write_tree("mod", {{"a", "mod"}});
  files.mount("mod");
  files.mount(pack("game.zip", {{"b", "game"}}));
  std::filesystem::current_path("/");
  EXPECT_EQ(read("a") + read("b"), "modgame");
}

TEST_F(Layers, BuiltInFilesHaveTheirPrefixAndGiveWayToAPack) {
  if (built_in_files().empty()) GTEST_SKIP() << "this build has no built-in files";
  for (const BuiltInFile& file : built_in_files()) {
    EXPECT_TRUE(file.name.starts_with("daedal/"));
    EXPECT_TRUE(read(file.name) == file.bytes) << file.name;
    EXPECT_THAT(files.list(std::filesystem::path(file.name).parent_path()),
                testing::Contains(file.name));
  }
  const std::string name(built_in_files().front().name);
  files.mount(pack("mod.zip", {{name, "mine"}}));
  EXPECT_EQ(read(name), "mine");
}

TEST_F(Layers, AZipFromWindowsReadsLikeAnyOther) {
  files.mount(zip("a.zip", {{.name = "art\\", .mode = 0},
                            {.name = "art\\caf\x82.txt", .bytes = "code page 437", .mode = 0},
                            {.name = "art\\Thumbs.db", .mode = 0},
                            {.name = "./b", .bytes = "dotted"},
                            {.name = "/"}}));
  EXPECT_THAT(files.list("art"), ElementsAre("art/café.txt"));
  EXPECT_EQ(read("art/café.txt"), "code page 437");
  EXPECT_EQ(read("b"), "dotted");
}

TEST_F(Layers, AFolderThatADesktopZippedAnswersWithItsNameAndWithout) {
  const std::vector<ZipItem> items{{.name = "mod/", .mode = 040755},
                                   {"mod/art/a", "1"},
                                   {"mod/.DS_Store"},
                                   {"__MACOSX/mod/art/._a"}};
  files.mount(zip("other.zip", items));
  EXPECT_FALSE(files.exists("art/a"));
  files.mount(zip("mod.zip", items));
  EXPECT_EQ(read("art/a") + read("mod/art/a"), "11");
  EXPECT_EQ(files.origin("art/a"), "mod.zip/mod/art/a");
  EXPECT_THAT(files.list("art"), ElementsAre("art/a"));
  EXPECT_THAT(files.list("__MACOSX"), IsEmpty());
}

TEST_F(Layers, ThreadsAndForkedCopiesReadOnePackAtOnce) {
  Tree tree;
  for (char letter = 'a'; letter < 'e'; ++letter) tree[{letter}] = std::string(70'000, letter);
  files.mount(pack("game.zip", tree));
  std::atomic<int> wrong = 0;
  const auto read_all = [&] {
    for (const auto& [name, bytes] : tree) wrong += read(name) == bytes ? 0 : 1;
  };
  {
    std::vector<std::jthread> threads(20);
    for (std::jthread& thread : threads) thread = std::jthread(read_all);
  }
  EXPECT_EQ(run_isolated({1U << 28U, 5}, [&] { return read("c"); }).bytes, tree["c"]);
  read_all();
  EXPECT_EQ(wrong, 0);
}

TEST(PlayerFolder, FollowsTheXdgRules) {
  // In a copy of the process, whose environment is its own.
  const auto folder_with = [](const char* data_home, const char* home) {
    return run_isolated({1U << 28U, 5},
                        [=] {
                          setenv("XDG_DATA_HOME", data_home, 1);
                          setenv("HOME", home, 1);
                          return "<" + player_folder("game").string() + ">";
                        })
        .bytes;
  };
  EXPECT_EQ(folder_with("/data", "/home/me"), "</data/game>");
  EXPECT_EQ(folder_with("", "/home/me"), "</home/me/.local/share/game>");
  EXPECT_EQ(folder_with("relative", "/home/me"), "</home/me/.local/share/game>");
  EXPECT_EQ(folder_with("", ""), "<>");
}

}  // namespace
}  // namespace daedal::test

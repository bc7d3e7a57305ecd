// Making packs, and unpacking them.
#include <sys/stat.h>

#include <chrono>
#include <daedal/files.hpp>
#include <daedal/pack.hpp>
#include <daedal/version.hpp>
#include <random>

#include "assets/packs/test_packs.hpp"
#include "core/version.hpp"

namespace daedal::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

using Packing = InEmptyFolder;

// Of "abc", from FIPS 180-2.
constexpr const char* abc_checksum =
    "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

TEST_F(Packing, TheManifestNamesThePackTheEngineAndEachChecksum) {
  write_tree("art", {{"deep/a b.txt", "abc"}, {".git/config", ""}, {"deep/Thumbs.db", ""}});
  Pack::create("art/", "art.zip", {.version = "1.2"});
  Files files;
  files.mount("art.zip");
  EXPECT_EQ(files.read("daedal-pack.txt", any_size),
            "# format: 1\n# name: art\n# version: 1.2\n# engine: " + to_word(engine_version()) +
                "\n" + abc_checksum + "  deep/a b.txt\n");
  const Pack made("art.zip");
  EXPECT_EQ(made.manifest()->version, "1.2");
  EXPECT_THAT(made.entries(), ElementsAre(Field(&PackEntry::name, "deep/a b.txt")));
}

TEST_F(Packing, TimesPermissionsAndAPackInTheFolderChangeNoByte) {
  write_tree("art", {{"b", std::string(5000, 'b')}, {"a/c.png", "c"}});
  Pack::create("art", "first.zip");
  fs::last_write_time("art/b", fs::last_write_time("art/b") - std::chrono::hours(999));
  fs::permissions("art/b", fs::perms::owner_all);
  Pack::create("art", "art/second.zip");
  Pack::create("art", "art/second.zip");
  EXPECT_EQ(read_file("first.zip", any_size), read_file("art/second.zip", any_size));
  EXPECT_LT(Pack("first.zip").entries().back().packed_size, 100);
}

TEST_F(Packing, RandomFoldersComeBackTheSameAndPackToTheSameBytes) {
  const std::array<std::string, 6> parts{"a", "a b", "a.b", "Ä", "迷路", "#$*"};
  std::mt19937 random(314159);
  for (int round = 0; round < 12; ++round) {
    Tree tree;
    for (int file = 0; file < 6; ++file) {
      std::string name;
      for (auto depth = random() % 3; depth > 0; --depth) name += parts[random() % 6] + '/';
      std::string& bytes = tree[name + parts[random() % 6] + (random() % 2 == 0 ? ".png" : ".x")];
      bytes.resize(random() % 3 == 0 ? 0 : random() % 40'000);
      for (char& byte : bytes) byte = static_cast<char>(random() % (1 + 23 * round));
    }
    const Pack made(pack("made.zip", tree));
    EXPECT_THAT(made.verify(), IsEmpty());
    const std::string out = "out" + std::to_string(round);
    made.extract(out);
    Pack::create(out, "again.zip");
    EXPECT_TRUE(read_file("made.zip", any_size) == read_file("again.zip", any_size));
    Tree extracted = read_tree(out);
    EXPECT_EQ(extracted.erase("daedal-pack.txt"), 1);
    EXPECT_TRUE(extracted == tree);
  }
}

TEST_F(Packing, WhatCannotBePackedIsNamedAndTheOldPackStays) {
  write_file("old.zip", "old");
  const auto refuses = [](ErrorKind kind, std::string_view words, const PackDesc& desc = {}) {
    EXPECT_TRUE(fails_with(kind, words, [&] { Pack::create("art", "old.zip", desc); })) << words;
    fs::remove_all("art");
    EXPECT_EQ(read_tree("."), (Tree{{"old.zip", "old"}}));
    fs::create_directory("art");
  };
  refuses(ErrorKind::io, "cannot pack art: No such");
  refuses(ErrorKind::invalid_argument, "art: it holds no files");
  fs::create_symlink("../nowhere", "art/link");
  refuses(ErrorKind::invalid_argument, "art/link: it is a link");
  fs::create_directory_symlink("..", "art/link");
  refuses(ErrorKind::invalid_argument, "art/link: it is a link");
  ASSERT_EQ(mkfifo("art/pipe", 0600), 0);
  refuses(ErrorKind::invalid_argument, "art/pipe: it is not a regular file");
  write_file("art/a\nb", "");
  refuses(ErrorKind::invalid_argument, "art/a?b: the name holds a control character");
  write_file("art/a\\b", "");
  refuses(ErrorKind::invalid_argument, "backslash");
  write_file("art/caf\xE9", "");
  refuses(ErrorKind::invalid_argument, "the name is not UTF-8");
  write_file("art/a", "");
  refuses(ErrorKind::invalid_argument, "version holds a control", {.version = "1\n# format: 2"});
}

TEST_F(Packing, AFullDiskIsTold) {
  write_tree("art", {{"a", "1"}});
  EXPECT_TRUE(fails_with(ErrorKind::io, "cannot write /dev/full: No space",
                         [] { Pack::create("art", "/dev/full"); }));
}

TEST_F(Packing, ExtractingAddsToAFolderAndReplacesNothing) {
  const Pack plain(zip("a.zip", {{"a", "1"}, {"deep/b", "2"}}));
  EXPECT_FALSE(plain.manifest());
  write_tree("out", {{"mine", "0"}});
  plain.extract("out/");
  EXPECT_EQ(read_tree("out"), (Tree{{"a", "1"}, {"deep/b", "2"}, {"mine", "0"}}));

  fs::remove("out/a");
  EXPECT_TRUE(fails_with(ErrorKind::io, "out/deep: File exists", [&] { plain.extract("out"); }));
  EXPECT_EQ(read_tree("out"), (Tree{{"deep/b", "2"}, {"mine", "0"}}));
  EXPECT_TRUE(fails_with(ErrorKind::io, "cannot write a.zip", [&] { plain.extract("a.zip"); }));
  EXPECT_TRUE(fails_with(ErrorKind::io, "cannot write no/out", [&] { plain.extract("no/out"); }));
}

TEST_F(Packing, ExtractingDoesNotFollowALinkThatIsInTheFolder) {
  fs::create_directory("out");
  fs::create_directory("elsewhere");
  fs::create_directory_symlink("../elsewhere", "out/deep");
  const Pack plain(zip("a.zip", {{"deep/b", "2"}}));
  EXPECT_TRUE(fails_with(ErrorKind::io, "out/deep: File exists", [&] { plain.extract("out"); }));
  EXPECT_TRUE(fs::is_empty("elsewhere"));
}

TEST_F(Packing, AnUnpackedPackThatADesktopZippedAndAnEditorSavedIsStillAPack) {
  const std::string manifest = "\xEF\xBB\xBF#format : 1\r\n\r\n# name: Mod\r\n# author: me\r\n" +
                               std::string(abc_checksum) + " *./art\\a\r\n";
  const Pack again(zip("Archive.zip", {{"mod/art/a", "abc"}, {"mod/daedal-pack.txt", manifest}}));
  EXPECT_EQ(again.manifest()->name, "Mod");
  EXPECT_THAT(again.entries(), ElementsAre(Field(&PackEntry::name, "art/a")));
  EXPECT_THAT(again.verify(), IsEmpty());
}

}  // namespace
}  // namespace daedal::test

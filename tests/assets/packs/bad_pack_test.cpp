// Packs that are damaged, or made to do harm.
#include <sys/stat.h>

#include <daedal/files.hpp>
#include <daedal/pack.hpp>
#include <fstream>

#include "assets/packs/test_packs.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct BadPack : InEmptyFolder {
  static testing::AssertionResult is_refused(std::string_view bytes, std::string_view words,
                                             ErrorKind kind = ErrorKind::bad_file) {
    write_file("bad.zip", bytes);
    return fails_with(kind, words, [] { Files().mount("bad.zip"); });
  }

  static std::vector<std::string> damage_in(const std::filesystem::path& file) {
    std::vector<std::string> messages;
    for (const Error& error : Pack(file).verify()) messages.emplace_back(error.what());
    return messages;
  }

  static std::string with_manifest(const std::string& text) {
    return zip_of({{"daedal-pack.txt", text}});
  }

  // Of no bytes.
  const std::string empty_checksum =
      "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855";
};

TEST_F(BadPack, NamesThatLeaveTheFolderAreRefused) {
  for (const std::string name : {"../a", "a/../../b", R"(a\..\..\b)", "a/..", "../"}) {
    EXPECT_TRUE(is_refused(zip_of({{"fine"}, {name}}), "bad.zip: " + name + ": the name climbs"));
  }
  for (const std::string name : {"/a", "\\a", "//host/a", "C:/a", "c:a", "./C:\\a"}) {
    EXPECT_TRUE(is_refused(zip_of({{name}}), name + ": the name is an absolute path"));
  }
  EXPECT_TRUE(is_refused(zip_of({{"a\nb"}}), "a?b: the name holds a control"));
  EXPECT_TRUE(is_refused(zip_of({{"."}}), "the name is empty"));
  EXPECT_TRUE(is_refused(zip_of({{std::string(1025, 'a')}}), "limit of 1024 bytes"));
}

TEST_F(BadPack, LinksAndNamesThatComeTwiceAreRefused) {
  EXPECT_TRUE(is_refused(zip_of({{"a", "elsewhere", 0120777}}), "bad.zip: a: it is a link"));
  EXPECT_TRUE(is_refused(zip_of({{"a"}, {"b"}, {"a"}}), "a: two entries have this name"));
  EXPECT_TRUE(is_refused(zip_of({{"a/b"}, {"./a\\b"}}), "a/b: two entries"));
  EXPECT_TRUE(is_refused(zip_of({{"a"}, {"a.b"}, {"a/b"}}), "a: both a file and a folder"));
}

TEST_F(BadPack, AbsurdClaimsAreRefusedBeforeAnythingIsRead) {
  const ZipItem big{.name = "a", .method = 8, .claimed_size = 200U << 20U};
  ZipItem other = big;
  other.name = "b";
  EXPECT_NO_THROW(Pack(zip("big.zip", {big})));
  EXPECT_TRUE(is_refused(zip_of({big, other}), "b: with it, a file of", ErrorKind::limit));

  const std::string many = little_endian(4'000'000'000, 8);
  const std::string zip64 = "PK\6\6" + little_endian(44, 8) + std::string(12, '\0') + many + many +
                            std::string(16, '\0') + "PK\6\7" + std::string(12, '\0') +
                            little_endian(1, 4) + zip_of({});
  EXPECT_TRUE(is_refused(zip64, "4000000000 entries; the limit is 100000", ErrorKind::limit));
  EXPECT_TRUE(is_refused(zip_of(std::vector<ZipItem>(300, {std::string(60'000, 'a')})),
                         "table of contents is larger than the limit", ErrorKind::limit));

  std::string overlapping = zip_of({{"a", std::string(999, 'a')}, {"b"}});
  constexpr std::size_t packed_size_in_header = 20;
  overlapping.replace(overlapping.rfind("PK\1\2") + packed_size_in_header, 4,
                      little_endian(999, 4));
  EXPECT_TRUE(is_refused(overlapping, "b: it overlaps other entries"));
}

TEST_F(BadPack, WhatIsNoZipFileIsToldSo) {
  EXPECT_TRUE(is_refused("", "bad.zip: the file is empty"));
  EXPECT_TRUE(is_refused(std::string(99, 'a'), "bad.zip: not a zip file"));
  ASSERT_EQ(mkfifo("pipe", 0600), 0);
  EXPECT_TRUE(fails_with(ErrorKind::io, "not a pipe", [] { Files().mount("pipe"); }));
  EXPECT_TRUE(fails_with(ErrorKind::io, "it is a folder", [] { const Pack opened("."); }));
}

TEST_F(BadPack, AManifestThatIsNewerOrBrokenIsRefusedByLine) {
  EXPECT_TRUE(is_refused(with_manifest("# format: 2\nanything"), "format 2, which needs a newer"));
  EXPECT_TRUE(
      is_refused(with_manifest("# format: one"), "bad.zip/daedal-pack.txt, line 1: the format"));
  EXPECT_TRUE(is_refused(with_manifest(""), "there is no \"# format:\" line"));
  EXPECT_TRUE(is_refused(with_manifest("# format: 1\n\nabc  a"), "line 3: expected a SHA-256"));
  const std::string start = "# format: 1\n" + empty_checksum;
  EXPECT_TRUE(is_refused(with_manifest(start + "  ../a"), "line 2: ../a: the name climbs"));
  EXPECT_TRUE(is_refused(with_manifest(start + "  a\n" + empty_checksum + "  a"), "listed twice"));
}

TEST_F(BadPack, DamageIsReportedByEntryAndTheRestStillReads) {
  std::string manifest = "# format: 1\n";
  for (const char* name : {"edited", "good", "lost"})
    manifest += empty_checksum + "  " + name + "\n";
  zip("a.zip", {{"daedal-pack.txt", manifest}, {"added"}, {"edited", "1"}, {"good"}});
  EXPECT_THAT(damage_in("a.zip"),
              ElementsAre("a.zip/added: it is not in the manifest",
                          "a.zip/edited: it does not match its checksum in the manifest",
                          "a.zip/lost: it is in the manifest, but missing from the pack"));
  write_file("lost", "the disk must not stand in");
  Files files;
  files.mount("a.zip");
  EXPECT_EQ(files.read("good", any_size), "");
  for (const std::string name : {"added", "edited", "lost"}) {
    EXPECT_TRUE(fails_with(ErrorKind::bad_file, "a.zip/" + name,
                           [&] { (void)files.read(name, any_size); }));
  }
}

TEST_F(BadPack, APlainZipIsCheckedByItsOwnSizesAndCrcs) {
  std::string bytes = zip_of({{"a", "flipped"},
                              {.name = "b", .bytes = "123", .claimed_size = 2},
                              {.name = "c", .bytes = "123", .claimed_size = 4},
                              {.name = "d", .bytes = std::string(20, 'x'), .flags = 1},
                              {.name = "e", .bytes = "1", .method = 9},
                              {.name = "f", .bytes = "\xFF\xFF", .method = 8},
                              {"good", "1"}});
  bytes[bytes.find("flipped")] ^= 1;
  write_file("a.zip", bytes);
  EXPECT_THAT(damage_in("a.zip"),
              ElementsAre("a.zip/a: it is damaged: its CRC is wrong", HasSubstr("b: it is damaged"),
                          HasSubstr("c: it is damaged"), HasSubstr("d: it is encrypted"),
                          HasSubstr("e: its compression method"), HasSubstr("f: it is damaged")));
}

TEST_F(BadPack, ExtractingADamagedPackLeavesNothing) {
  const Pack damaged(
      zip("a.zip", {{"a/good", "1"}, {.name = "b", .bytes = "1", .claimed_size = 2}}));
  const Tree before = read_tree(".");
  for (const char* out : {"out", "."}) {
    EXPECT_TRUE(fails_with(ErrorKind::bad_file, "a.zip/b", [&] { damaged.extract(out); }));
    EXPECT_EQ(read_tree("."), before);
  }
}

TEST_F(BadPack, NoTruncationOrFlippedByteGivesWrongContent) {
  const std::string content(300, 'c');
  const std::string whole = read_file(pack("whole.zip", {{"a", content}}), any_size);
  int refusals = 0;
  const auto try_reading = [&](const std::string& bytes) {
    std::ofstream("bad.zip") << bytes;
    try {
      Files files;
      files.mount("bad.zip");
      EXPECT_EQ(files.read("a", any_size), content);
    } catch (const Error&) {
      ++refusals;
    }
  };
  for (std::size_t size = 0; size < whole.size(); ++size) try_reading(whole.substr(0, size));
  EXPECT_EQ(refusals, whole.size());
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string flipped = whole;
    flipped[at] = static_cast<char>(~flipped[at]);
    try_reading(flipped);
  }
}

}  // namespace
}  // namespace daedal::test

// Reading files, and writing them whole or not at all.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <daedal/files.hpp>
#include <iterator>
#include <thread>

#include "platform/staged_file.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

namespace fs = std::filesystem;
using test::fails_with;

class Files : public testing::Test {
 protected:
  [[nodiscard]] auto entry_count() const {
    return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
  }

  test::TemporaryFolder folder;
  fs::path file = folder / "a {file}";
};

TEST_F(Files, AnyBytesComeBack) {
  for (const std::string& bytes : {std::string(), std::string("\0\r\n\xFF", 4)}) {
    write_file(file, bytes);
    EXPECT_EQ(read_file(file, 100), bytes);
  }
  EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, TheLimitIsExact) {
  write_file(file, "12345");
  EXPECT_EQ(read_file(file, 5), "12345");
  EXPECT_TRUE(fails_with(ErrorKind::limit, "a {file}", [&] { read_file(file, 4); }));
}

TEST_F(Files, AnEndlessFileMeetsTheLimit) {
  EXPECT_TRUE(fails_with(ErrorKind::limit, "/dev/zero", [] { read_file("/dev/zero", 200'000); }));
}

TEST_F(Files, FailuresNameTheFileAndTheCause) {
  EXPECT_TRUE(fails_with(ErrorKind::io, "a {file}: No such file", [&] { read_file(file, 1); }));
  EXPECT_TRUE(fails_with(ErrorKind::io, "Is a directory", [&] { read_file(folder.path(), 1); }));
  EXPECT_TRUE(fails_with(ErrorKind::io, "Is a directory", [&] { write_file(folder.path(), ""); }));
  EXPECT_TRUE(fails_with(ErrorKind::io, "b: No such file", [&] { write_file(file / "b", ""); }));
  EXPECT_TRUE(fails_with(ErrorKind::io, "empty name", [] { write_file("", ""); }));
}

TEST_F(Files, APipeIsWrittenAndReadButNotReplaced) {
  ASSERT_EQ(mkfifo(file.c_str(), S_IRWXU), 0);
  check_writable(file);
  const std::string bytes(300'000, 'x');
  const std::jthread writer([&] { write_file(file, bytes); });
  EXPECT_EQ(read_file(file, bytes.size()), bytes);
  EXPECT_TRUE(fs::is_fifo(file));
}

TEST_F(Files, ADescriptorsNameWritesOnFromItsPosition) {
  const Descriptor log(open(file.c_str(), O_WRONLY | O_CREAT, S_IRWXU));
  ASSERT_FALSE(log.write_all("one "));
  write_file("/dev/fd/" + std::to_string(log.number()), "two ");
  ASSERT_FALSE(log.write_all("three"));
  EXPECT_EQ(read_file(file, 100), "one two three");
}

TEST_F(Files, ALinkStaysAndItsTargetIsWritten) {
  fs::create_symlink(file.filename(), folder / "link");
  for (const char* bytes : {"made", "replaced"}) {
    write_file(folder / "link", bytes);
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(read_file(file, 100), bytes);
  }
}

TEST_F(Files, ALoopOfLinksIsAnError) {
  fs::create_symlink(file, file);
  EXPECT_TRUE(fails_with(ErrorKind::io, "symbolic links", [&] { write_file(file, ""); }));
}

TEST_F(Files, AReplacedFileKeepsItsPermissions) {
  write_file(file, "old");
  fs::permissions(file, fs::perms::owner_all);
  write_file(file, "new");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_all);
}

TEST_F(Files, AWriteThatFailsHalfWayLeavesTheOlderFile) {
  write_file(file, "old");
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{.rlim_cur = 10, .rlim_max = before.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const auto result =
      fails_with(ErrorKind::io, "too large", [&] { write_file(file, std::string(20, 'x')); });
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);

  EXPECT_TRUE(result);
  EXPECT_EQ(read_file(file, 100), "old");
  EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, StagedFilesInOneFolderKeepApartUntilCommitted) {
  {
    StagedFile kept(file);
    StagedFile dropped(folder / "dropped");
    kept.write("kept");
    dropped.write("dropped");
    EXPECT_FALSE(fs::exists(file));
    kept.commit();
  }
  EXPECT_EQ(read_file(file, 100), "kept");
  EXPECT_EQ(entry_count(), 1);
}

TEST_F(Files, CheckingAheadLeavesNoTrace) {
  check_writable(file);
  EXPECT_EQ(entry_count(), 0);
  EXPECT_TRUE(fails_with(ErrorKind::io, "No such file", [&] { check_writable(file / "b"); }));
}

}  // namespace
}  // namespace daedal

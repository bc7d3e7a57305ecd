// Noticing changes to files, in each of the ways that programs save them.
#include "platform/watched_files.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <daedal/files.hpp>
#include <fstream>

#include "platform/descriptor.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

using State = WatchedFiles::State;

struct WatchedFile : testing::Test {
  WatchedFile() {
    write_file(path, "one");
    files = WatchedFiles();
    files.add(path);
  }

  test::TemporaryFolder folder;
  std::filesystem::path path = folder / "file";
  WatchedFiles files;
};

TEST_F(WatchedFile, IsChangingUntilTwoLooksAgree) {
  EXPECT_EQ(files.look(), State::unchanged);
  std::filesystem::rename(path, folder / "backup");
  EXPECT_EQ(files.look(), State::changing);
  std::ofstream(path) << "tw";
  EXPECT_EQ(files.look(), State::changing);
  std::ofstream(path, std::ios::app) << "o";
  EXPECT_EQ(files.look(), State::changing);
  EXPECT_EQ(files.look(), State::changed);
}

TEST_F(WatchedFile, ChangesWhenOneOfTheSameSizeAndAgeTakesItsPlace) {
  write_file(folder / "new", "two");
  last_write_time(folder / "new", last_write_time(path));
  std::filesystem::rename(folder / "new", path);
  EXPECT_NE(files.look(), State::unchanged);
}

// A page that is dirty already can be written with no new stamp, as within one tick of the clock.
TEST_F(WatchedFile, ChangesEvenIfItsStampDoesNot) {
  const Descriptor file(open(path.c_str(), O_RDWR));
  void* page = mmap(nullptr, 3, PROT_WRITE, MAP_SHARED, file.number(), 0);
  ASSERT_NE(page, MAP_FAILED);
  *static_cast<volatile char*>(page) = 'a';
  const auto just_after = std::chrono::file_clock::to_sys(last_write_time(path));
  files = WatchedFiles(just_after);
  files.add(path);
  *static_cast<volatile char*>(page) = 'b';
  munmap(page, 3);
  EXPECT_NE(files.look(), State::unchanged);
}

TEST_F(WatchedFile, CountsAsChangedIfItWasWrittenSinceReadingBegan) {
  files = WatchedFiles(WatchedFiles::Clock::now() - std::chrono::hours(1));
  files.add(path);
  EXPECT_EQ(files.look(), State::changed);
}

}  // namespace
}  // namespace daedal

// Noticing that files have changed, by asking the file system about them.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>

namespace daedal {

// The files that something was read from. It goes by name, so it follows a file that is replaced.
class WatchedFiles {
 public:
  using Clock = std::chrono::system_clock;  // As for the times of files.

  enum class State {
    unchanged,  // Since they were added.
    changing,   // They are not as they were at the last look either.
    changed,
  };

  // Make it before reading any of the files.
  explicit WatchedFiles(Clock::time_point began = Clock::now()) : began_(began) {}

  // It need not exist. What is no regular file, such as a pipe, counts as missing.
  void add(const std::filesystem::path& path);
  // It does not allocate.
  State look();

 private:
  // All zeros for a missing file.
  struct Stamp {
    bool operator==(const Stamp&) const = default;

    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    Clock::time_point written{};
    Clock::time_point changed{};  // No program can set this one back.
  };

  struct File {
    Stamp when_added;
    Stamp when_last_seen;
    // Only while a write could fall in the same tick of the file system's clock as the last one,
    // and so leave the stamp as it is.
    std::optional<std::uint64_t> content_hash;
    bool has_changed = false;
  };

  static Stamp stamp_of(const std::filesystem::path& path);

  Clock::time_point began_;
  std::map<std::filesystem::path, File> files_;
};

}  // namespace daedal

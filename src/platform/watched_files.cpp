// Comparing files' stamps, and their content where a stamp cannot tell.
#include "platform/watched_files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <utility>

#include "platform/descriptor.hpp"

namespace daedal {
namespace {

using FileTime = WatchedFiles::Clock::time_point;

FileTime file_time_of(const timespec& time) {
  return FileTime(std::chrono::duration_cast<FileTime::duration>(
      std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec)));
}

// Kernels stamp files from a clock that ticks every few milliseconds. FAT counts in two seconds.
bool within_a_tick(FileTime stamped, FileTime other) {
  using namespace std::chrono_literals;
  const bool is_coarse = stamped.time_since_epoch() % 1s == 0s;
  return std::chrono::abs(other - stamped) < (is_coarse ? 2050ms : 50ms);
}

// Of no more than about `size` bytes: the kernel's own files claim none, and may never end.
std::uint64_t hash_of_file(const std::filesystem::path& path, std::int64_t size) {
  constexpr std::uint64_t fnv_prime = 0x100000001B3;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
  std::array<char, 65536> buffer{};
  std::error_code error;
  std::uint64_t hash = 0;
  while (file && size > 0) {
    const std::size_t count = file.read_some(buffer, error);
    if (count == 0) break;
    hash = (hash ^ std::hash<std::string_view>()({buffer.data(), count})) * fnv_prime;
    size -= static_cast<std::int64_t>(count);
  }
  return hash;
}

}  // namespace

WatchedFiles::Stamp WatchedFiles::stamp_of(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  return {status.st_dev, status.st_ino, status.st_size, file_time_of(status.st_mtim),
          file_time_of(status.st_ctim)};
}

void WatchedFiles::add(const std::filesystem::path& path) {
  std::error_code ignored;
  const auto [entry, is_new] = files_.try_emplace(absolute(path, ignored));
  if (!is_new) return;
  File& file = entry->second;
  const Stamp stamp = file.when_added = file.when_last_seen = stamp_of(path);
  // A larger file cannot be written twice in one tick, and may be about to be refused unread.
  constexpr std::int64_t max_hashed_bytes = std::int64_t{64} << 20;
  if (within_a_tick(stamp.changed, began_) && stamp.size <= max_hashed_bytes) {
    file.content_hash = hash_of_file(path, stamp.size);
  }
  // It may have been read already, before that change.
  file.has_changed = began_ < stamp.changed && stamp.changed <= Clock::now();
}

WatchedFiles::State WatchedFiles::look() {
  const FileTime now = Clock::now();
  bool any_changed = false;
  bool any_changing = false;
  for (auto& [path, file] : files_) {
    const Stamp stamp = stamp_of(path);
    if (stamp != file.when_added) file.has_changed = true;
    if (!file.has_changed && file.content_hash) {
      file.has_changed = hash_of_file(path, stamp.size) != *file.content_hash;
      if (!within_a_tick(stamp.changed, now)) file.content_hash.reset();
    }
    any_changed |= file.has_changed;
    any_changing |= std::exchange(file.when_last_seen, stamp) != stamp;
  }
  if (any_changing) return State::changing;
  return any_changed ? State::changed : State::unchanged;
}

}  // namespace daedal

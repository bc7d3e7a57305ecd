// The entries of a zip file, as it stores them.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "platform/random_access_file.hpp"

namespace daedal {

class ZipHandle;

struct ZipEntry {
  std::string name{};  // In UTF-8, and unchecked.
  std::uint64_t index = 0;
  std::uint64_t size = 0;
  std::uint64_t packed_size = 0;
  std::uint32_t crc = 0;
  bool is_link = false;
};

// Takes a file's bytes a piece at a time.
using ByteSink = std::function<void(std::string_view)>;

// Any number of threads may use it. None ever waits for another, so a forked copy may too.
class ZipReader {
 public:
  // Errors call the file `name`.
  ZipReader(const std::filesystem::path& path, std::string name);
  ~ZipReader();

  [[nodiscard]] const std::string& name() const { return name_; }
  // Throws if they claim more than a zip file of this size may hold.
  [[nodiscard]] std::vector<ZipEntry> entries() const;
  // Gives no more than `entry.size` bytes. If it throws, what it gave may be wrong.
  void read(const ZipEntry& entry, const ByteSink& sink) const;

 private:
  struct Slot {
    std::mutex mutex;
    std::unique_ptr<ZipHandle> handle;
  };

  void check_claimed_entry_count() const;
  void check_entry_count(std::uint64_t count) const;
  void with_handle(const std::function<void(ZipHandle&)>& work) const;

  std::string name_;
  RandomAccessFile file_;
  mutable std::array<Slot, 16> slots_;  // Each is opened when it is first needed.
};

}  // namespace daedal

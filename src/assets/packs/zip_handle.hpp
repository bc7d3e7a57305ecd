// An archive of libzip's, on a file that is already open.
#pragma once

#include <zip.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "platform/random_access_file.hpp"

namespace daedal {

// libzip's own files would share a position with a forked copy of the process, could be replaced
// between two openings, and would stage what they write in their own way. One thread at a time may
// use a handle.
class ZipHandle {
 public:
  // `file` must outlive it, and be empty to be written. Errors call it `name`.
  ZipHandle(const RandomAccessFile& file, RandomAccessFile::Access access, std::string_view name);
  ZipHandle(const ZipHandle&) = delete;
  ZipHandle& operator=(const ZipHandle&) = delete;
  ~ZipHandle();

  [[nodiscard]] zip_t* get() const { return archive_; }
  // Writes what was added, and ends the handle's use.
  void finish();

 private:
  [[noreturn]] void fail_to_open(zip_error_t& error) const;

  static zip_int64_t answer(void* handle, void* data, zip_uint64_t length,
                            zip_source_cmd_t command);
  zip_int64_t read(std::span<char> buffer);
  zip_int64_t write(std::string_view bytes);
  zip_int64_t seek(void* arguments, zip_uint64_t length);
  zip_int64_t report(int zip_code, std::error_code cause = {});

  const RandomAccessFile& file_;
  std::string name_;
  std::uint64_t size_;
  std::uint64_t position_ = 0;
  // What libzip has read of the table of contents, all of which it keeps.
  std::uint64_t directory_bytes_ = 0;
  std::uint64_t directory_entries_ = 0;
  // It reads that table a few bytes at a time.
  std::vector<char> window_;
  std::uint64_t window_start_ = 0;
  zip_error_t error_{};
  std::error_code system_error_;
  zip_t* archive_ = nullptr;
};

// Throws if the program has been asked to stop, so that long work ends and cleans up.
void check_not_interrupted(std::string_view name);

}  // namespace daedal

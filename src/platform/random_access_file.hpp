// A file that is read and written at given offsets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <system_error>

#include "platform/descriptor.hpp"

namespace daedal {

// It keeps no position, so threads and forked copies of the process can share one.
class RandomAccessFile {
 public:
  enum class Access { read, write };

  // The file must exist, and to be read it must be a regular one. Throws `ErrorKind::io`, with a
  // message that calls it `name`.
  RandomAccessFile(const std::filesystem::path& path, Access access, std::string_view name);

  // When it was opened.
  [[nodiscard]] std::uint64_t size() const { return size_; }

  // Returns how many bytes came: fewer than asked for only at the end, and with an `error`.
  std::size_t read_at(std::uint64_t offset, std::span<char> buffer, std::error_code& error) const;
  [[nodiscard]] std::error_code write_at(std::uint64_t offset, std::string_view bytes) const;

 private:
  Descriptor file_;
  std::uint64_t size_ = 0;
};

}  // namespace daedal

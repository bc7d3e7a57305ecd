// Reading and writing whole files.
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cstdint>
#include <daedal/files.hpp>

#include "core/checks.hpp"
#include "core/fail.hpp"
#include "platform/descriptor.hpp"
#include "platform/staged_file.hpp"

namespace daedal {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  const auto check = [&](std::error_code error) {
    if (error) fail(ErrorKind::io, "cannot read {}: {}", path.string(), error.message());
  };
  const auto check_size = [&](std::uint64_t size) {
    check_file_size(path.native(), size, max_bytes);
  };

  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
  struct stat status {};
  if (!file || fstat(file.number(), &status) != 0) check(last_system_error());
  if (S_ISDIR(status.st_mode)) check(std::make_error_code(std::errc::is_a_directory));

  // The size is only a hint: pipes have none, and files may grow.
  std::string bytes;
  if (S_ISREG(status.st_mode)) {
    check_size(static_cast<std::uint64_t>(status.st_size));
    bytes.reserve(static_cast<std::size_t>(status.st_size));
  }
  std::array<char, 65536> buffer{};
  std::error_code error;
  while (const std::size_t count = file.read_some(buffer, error)) {
    check_size(bytes.size() + count);
    bytes.append(buffer.data(), count);
  }
  check(error);
  return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  StagedFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace daedal

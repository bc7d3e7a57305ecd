#include "platform/random_access_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "core/fail.hpp"

namespace daedal {

RandomAccessFile::RandomAccessFile(const std::filesystem::path& path, Access access,
                                   std::string_view name) {
  const bool reads = access == Access::read;
  const auto refuse = [&](std::string_view cause) {
    fail(ErrorKind::io, "cannot {} {}: {}", reads ? "read" : "write", name, cause);
  };
  // Without O_NONBLOCK, a named pipe would wait here for its other end.
  file_ = Descriptor(
      open(path.c_str(), (reads ? O_RDONLY : O_WRONLY) | O_CLOEXEC | O_NOCTTY | O_NONBLOCK));
  struct stat status {};
  if (!file_ || fstat(file_.number(), &status) != 0) refuse(last_system_error().message());
  if (S_ISDIR(status.st_mode)) refuse("it is a folder");
  if (S_ISFIFO(status.st_mode)) refuse("it must be a file, not a pipe");
  if (reads && !S_ISREG(status.st_mode)) refuse("it is not a regular file");
  size_ = static_cast<std::uint64_t>(status.st_size);
}

std::size_t RandomAccessFile::read_at(std::uint64_t offset, std::span<char> buffer,
                                      std::error_code& error) const {
  std::size_t done = 0;
  while (done < buffer.size()) {
    const ssize_t count = pread(file_.number(), buffer.data() + done, buffer.size() - done,
                                static_cast<off_t>(offset + done));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) error = last_system_error();
    if (count <= 0) break;
    done += static_cast<std::size_t>(count);
  }
  return done;
}

std::error_code RandomAccessFile::write_at(std::uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count =
        pwrite(file_.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return last_system_error();
    bytes.remove_prefix(static_cast<std::size_t>(count));
    offset += static_cast<std::uint64_t>(count);
  }
  return {};
}

}  // namespace daedal

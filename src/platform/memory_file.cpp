// Memory files through memfd_create.
#include "platform/memory_file.hpp"

#include <sys/mman.h>

#include "core/fail.hpp"

namespace daedal {

MemoryFile::MemoryFile(std::string_view bytes) : file_(memfd_create("daedal", MFD_CLOEXEC)) {
  if (const std::error_code error = file_ ? file_.write_all(bytes) : last_system_error()) {
    fail(ErrorKind::io, "cannot make a file in memory: {}", error.message());
  }
}

std::filesystem::path MemoryFile::path() const {
  return fmt::format("/proc/self/fd/{}", file_.number());
}

}  // namespace daedal

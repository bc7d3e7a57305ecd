// Bytes in memory, for an interface that takes only a file's name.
#pragma once

#include <filesystem>
#include <string_view>

#include "platform/descriptor.hpp"

namespace daedal {

// Needs no writable folder, and leaves nothing behind however the process ends.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes);

  // Valid in this process, while this lives.
  [[nodiscard]] std::filesystem::path path() const;

 private:
  Descriptor file_;
};

}  // namespace daedal

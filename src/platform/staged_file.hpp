// A file that appears whole or not at all.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

#include "platform/descriptor.hpp"
#include "platform/unfinished_file.hpp"

namespace daedal {

// Collects bytes in a hidden file beside the destination, which `commit` renames into place and
// which otherwise goes away. A symbolic link stays, and what it points to is replaced. A device or
// a pipe cannot be replaced, so it gets the bytes directly. Failures throw `ErrorKind::io`.
class StagedFile {
 public:
  explicit StagedFile(std::filesystem::path destination);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  // Where the bytes go, for another program to write them.
  [[nodiscard]] const std::filesystem::path& working_path() const;

  void write(std::string_view bytes);
  void commit();

 private:
  void open_stage();
  void check(std::error_code error) const;

  std::filesystem::path destination_;
  std::filesystem::path resolved_;  // `destination_` with its links followed.
  std::filesystem::path stage_;     // Empty for a device or pipe, and once committed.
  std::optional<UnfinishedFile> unfinished_;
  Descriptor file_;
};

// Throws what writing `path` would throw for want of a folder or of permission. Changes nothing.
void check_writable(const std::filesystem::path& path);

}  // namespace daedal

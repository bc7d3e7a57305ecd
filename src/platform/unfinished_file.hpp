// Files that must not outlast the process, even if a signal ends it.
#pragma once

#include <filesystem>

namespace daedal {

// While this lives, `remove_unfinished_files` removes the file. It does not touch the file itself.
class UnfinishedFile {
 public:
  explicit UnfinishedFile(const std::filesystem::path& path);
  UnfinishedFile(const UnfinishedFile&) = delete;
  UnfinishedFile& operator=(const UnfinishedFile&) = delete;
  ~UnfinishedFile();

 private:
  struct UnfinishedName* name_ = nullptr;
};

// For a process that is about to end. A signal handler may call it.
void remove_unfinished_files();

}  // namespace daedal

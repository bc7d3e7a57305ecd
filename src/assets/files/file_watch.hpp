// Noticing that what something was read from has changed: a file, or the layer that a name is in.
#pragma once

#include <daedal/files.hpp>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "assets/files/mounts.hpp"
#include "platform/watched_files.hpp"

namespace daedal {

// What to ask `files` for, to get this file again later and from another current folder: its name
// in the layers, or else its absolute path.
std::filesystem::path lasting_name(const Files& files, const std::filesystem::path& name);

class FileWatch {
 public:
  using State = WatchedFiles::State;

  // Make it before reading any of the files. `files` must outlive it.
  explicit FileWatch(const Files& files);

  [[nodiscard]] const Files& files() const { return *files_; }

  // Takes a name in the layers, or an absolute path. The file need not exist.
  void add(const std::filesystem::path& name);
  // All that `add` took.
  [[nodiscard]] std::vector<std::filesystem::path> names() const;

  // Whether mounting has moved a name to another layer. It allocates only after a mount.
  bool has_moved();
  // That counts as a change, and so does a new file in a folder that wins.
  State look();

 private:
  // Watches the name in each folder down to the layer that has it, which it returns.
  std::shared_ptr<const FileLayer> trace(const std::string& name);

  const Files* files_;
  std::shared_ptr<const Mounts> mounts_seen_;
  std::map<std::string, std::shared_ptr<const FileLayer>> layers_by_name_;
  std::set<std::filesystem::path> disk_paths_;
  WatchedFiles on_disk_;
  bool has_moved_ = false;
};

}  // namespace daedal

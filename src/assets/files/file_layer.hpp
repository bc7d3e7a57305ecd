// One source of named files: a folder, a pack, or what is built in.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <set>
#include <string>
#include <string_view>

namespace daedal {

// Names are as `layer_name` gives them. Any number of threads may use a layer, and so may a forked
// copy of the process.
class FileLayer {
 public:
  FileLayer() = default;
  FileLayer(const FileLayer&) = delete;
  FileLayer& operator=(const FileLayer&) = delete;
  virtual ~FileLayer() = default;

  [[nodiscard]] virtual bool has(const std::string& name) const = 0;
  // Only for a name that it has.
  [[nodiscard]] virtual std::string read(const std::string& name, std::size_t max_bytes) const = 0;
  // Adds the last part of each name in `folder`, which is empty or ends in '/', as a folder's does.
  virtual void list(const std::string& folder, std::set<std::string>& children) const = 0;
  // What messages call a file.
  [[nodiscard]] virtual std::string origin(const std::string& name) const = 0;
  // Whether files can come, go and change. If so, `origin` is their absolute path on disk.
  [[nodiscard]] virtual bool is_live() const { return false; }
};

std::shared_ptr<const FileLayer> built_in_layer();
// `folder` is absolute.
std::shared_ptr<const FileLayer> folder_layer(std::filesystem::path folder);
// For a pack or a plain zip file. It is in packs/.
std::shared_ptr<const FileLayer> pack_layer(const std::filesystem::path& file);

// `FileLayer::list` for a folder on disk. Throws if it is there and cannot be read.
void list_disk_folder(const std::filesystem::path& folder, std::set<std::string>& children);

// `FileLayer::list` for items that are sorted by their member `name`.
template <typename Items>
void list_sorted_names(const Items& items, std::string_view folder,
                       std::set<std::string>& children) {
  const auto name_of = [](const auto& item) { return std::string_view(item.name); };
  for (auto item = std::ranges::lower_bound(items, folder, {}, name_of);
       item != items.end() && name_of(*item).starts_with(folder); ++item) {
    const std::string_view rest = name_of(*item).substr(folder.size());
    children.emplace(rest.substr(0, std::min(rest.find('/'), rest.size()) + 1));
  }
}

}  // namespace daedal

// A folder on disk as a layer.
#include <daedal/files.hpp>
#include <utility>

#include "assets/files/file_layer.hpp"
#include "core/fail.hpp"

namespace daedal {
namespace {

class FolderLayer : public FileLayer {
 public:
  explicit FolderLayer(std::filesystem::path folder) : root_(std::move(folder)) {}

  [[nodiscard]] bool has(const std::string& name) const override {
    std::error_code ignored;
    return is_regular_file(root_ / name, ignored);
  }
  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override {
    return read_file(root_ / name, max_bytes);
  }
  void list(const std::string& folder, std::set<std::string>& children) const override {
    list_disk_folder(root_ / folder, children);
  }
  [[nodiscard]] std::string origin(const std::string& name) const override {
    return (root_ / name).string();
  }
  [[nodiscard]] bool is_live() const override { return true; }

 private:
  std::filesystem::path root_;
};

}  // namespace

std::shared_ptr<const FileLayer> folder_layer(std::filesystem::path folder) {
  return std::make_shared<FolderLayer>(std::move(folder));
}

void list_disk_folder(const std::filesystem::path& folder, std::set<std::string>& children) {
  std::error_code error;
  if (!is_directory(folder, error)) return;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code ignored;
    children.insert(entry->path().filename().string() + (entry->is_directory(ignored) ? "/" : ""));
  }
  if (error) fail(ErrorKind::io, "cannot list {}: {}", folder.string(), error.message());
}

}  // namespace daedal

// The public face of the layers, and the disk beneath them.
#include <daedal/files.hpp>
#include <utility>

#include "assets/files/mounts.hpp"
#include "core/fail.hpp"

namespace daedal {
namespace {

struct LayerFile {
  const FileLayer* layer = nullptr;
  std::string name{};
};

std::optional<LayerFile> find_in_layers(const Mounts& mounts, const std::filesystem::path& name) {
  std::optional<std::string> normal = layer_name(name);
  const FileLayer* layer = normal ? mounts.find(*normal) : nullptr;
  if (layer == nullptr) return std::nullopt;
  return LayerFile{layer, std::move(*normal)};
}

}  // namespace

Files::Files() : mounts_(std::make_shared<Mounts>()) {}
Files::Files(const Files& other) = default;
Files& Files::operator=(const Files& other) = default;
Files::~Files() = default;

void Files::mount(const std::filesystem::path& path, Layer layer) {
  std::error_code error;
  const std::filesystem::path real = canonical(path, error);
  if (error) fail(ErrorKind::io, "cannot mount {}: {}", path.string(), error.message());
  auto content = is_directory(real, error) ? folder_layer(real) : pack_layer(path);
  mounts_ = std::make_shared<Mounts>(mounts_->with({std::move(content), layer, real}));
}

bool Files::exists(const std::filesystem::path& name) const {
  if (find_in_layers(*mounts_, name)) return true;
  std::error_code ignored;
  const std::filesystem::file_status on_disk = status(name, ignored);
  return std::filesystem::exists(on_disk) && !is_directory(on_disk);
}

std::string Files::read(const std::filesystem::path& name, std::size_t max_bytes) const {
  const std::optional<LayerFile> file = find_in_layers(*mounts_, name);
  return file ? file->layer->read(file->name, max_bytes) : read_file(name, max_bytes);
}

std::vector<std::string> Files::list(const std::filesystem::path& folder) const {
  std::set<std::string> children;
  if (const std::optional<std::string> normal = layer_name(folder))
    mounts_->list(*normal, children);
  list_disk_folder(folder.empty() ? "." : folder, children);

  const std::string prefix = (folder / "").generic_string();
  std::vector<std::string> names;
  names.reserve(children.size());
  for (const std::string& child : children) names.push_back(prefix + child);
  return names;
}

std::string Files::origin(const std::filesystem::path& name) const {
  const std::optional<LayerFile> file = find_in_layers(*mounts_, name);
  return file ? file->layer->origin(file->name) : name.string();
}

}  // namespace daedal

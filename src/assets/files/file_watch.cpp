#include "assets/files/file_watch.hpp"

namespace daedal {

std::filesystem::path lasting_name(const Files& files, const std::filesystem::path& name) {
  if (is_in_layers(files, name)) return *layer_name(name);
  std::error_code ignored;
  return absolute(name, ignored);
}

FileWatch::FileWatch(const Files& files) : files_(&files), mounts_seen_(Mounts::of(files)) {}

void FileWatch::add(const std::filesystem::path& name) {
  const std::optional<std::string> normal = layer_name(name);
  if (!normal) {
    on_disk_.add(*disk_paths_.insert(name).first);
  } else if (!layers_by_name_.contains(*normal)) {
    layers_by_name_[*normal] = trace(*normal);
  }
}

std::vector<std::filesystem::path> FileWatch::names() const {
  std::vector<std::filesystem::path> all(disk_paths_.begin(), disk_paths_.end());
  for (const auto& entry : layers_by_name_) all.emplace_back(entry.first);
  return all;
}

bool FileWatch::has_moved() {
  if (mounts_seen_ != Mounts::of(*files_)) {
    mounts_seen_ = Mounts::of(*files_);
    for (const auto& [name, layer] : layers_by_name_) has_moved_ |= trace(name) != layer;
  }
  return has_moved_;
}

FileWatch::State FileWatch::look() { return has_moved() ? State::changed : on_disk_.look(); }

std::shared_ptr<const FileLayer> FileWatch::trace(const std::string& name) {
  for (const Mount& mount : mounts_seen_->all()) {
    if (mount.content->is_live()) on_disk_.add(mount.content->origin(name));
    if (mount.content->has(name)) return mount.content;
  }
  return nullptr;
}

}  // namespace daedal

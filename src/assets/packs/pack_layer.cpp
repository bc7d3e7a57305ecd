#include "assets/packs/pack_layer.hpp"

#include <exception>

namespace daedal {

std::shared_ptr<const FileLayer> pack_layer(const std::filesystem::path& file) {
  return std::make_shared<PackLayer>(file);
}

PackLayer::PackLayer(const std::filesystem::path& file) : contents_(file, file.string()) {
  const std::string folder = wrapping_folder(contents_.files());
  if (!contents_.labels() && folder == file.stem().string() + '/') wrapper_ = folder;
}

std::string PackLayer::read(const std::string& name, std::size_t max_bytes) const {
  return contents_.read(*find(name), max_bytes);
}

void PackLayer::list(const std::string& folder, std::set<std::string>& children) const {
  list_sorted_names(contents_.files(), folder, children);
  if (!wrapper_.empty()) list_sorted_names(contents_.files(), wrapper_ + folder, children);
}

std::string PackLayer::origin(const std::string& name) const {
  return contents_.origin(*find(name));
}

std::string PackLayer::read_start(const std::string& name, std::size_t count) const {
  struct Enough : std::exception {};
  std::string start;
  try {
    contents_.read(*find(name), [&](std::string_view bytes) {
      start += bytes.substr(0, count - start.size());
      if (start.size() == count) throw Enough();
    });
  } catch (const Enough&) {
  }
  return start;
}

const PackFile* PackLayer::find(const std::string& name) const {
  const PackFile* file = contents_.find(name);
  return file != nullptr || wrapper_.empty() ? file : contents_.find(wrapper_ + name);
}

}  // namespace daedal

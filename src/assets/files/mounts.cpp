#include "assets/files/mounts.hpp"

#include <algorithm>
#include <utility>

namespace daedal {

std::optional<std::string> layer_name(const std::filesystem::path& name) {
  if (name.empty()) return std::string();
  if (name.has_root_path() || *name.begin() == ".") return std::nullopt;
  // The system would stop reading the name there.
  if (name.native().find('\0') != std::string::npos) return std::nullopt;
  const std::filesystem::path normal = name.lexically_normal();
  if (*normal.begin() == "..") return std::nullopt;
  return normal == "." ? std::string() : normal.generic_string();
}

bool is_in_layers(const Files& files, const std::filesystem::path& name) {
  const std::optional<std::string> normal = layer_name(name);
  return normal && Mounts::of(files)->find(*normal) != nullptr;
}

Mounts Mounts::with(Mount mount) const {
  Mounts more = *this;
  std::erase_if(more.mounts_, [&](const Mount& other) { return other.path == mount.path; });
  const auto first_beaten = std::ranges::find_if(
      more.mounts_, [&](const Mount& other) { return other.layer <= mount.layer; });
  more.mounts_.insert(first_beaten, std::move(mount));
  return more;
}

const FileLayer* Mounts::find(const std::string& name) const {
  const auto found =
      std::ranges::find_if(mounts_, [&](const Mount& mount) { return mount.content->has(name); });
  return found == mounts_.end() ? nullptr : found->content.get();
}

void Mounts::list(const std::string& folder, std::set<std::string>& children) const {
  const std::string prefix = (std::filesystem::path(folder) / "").generic_string();
  for (const Mount& mount : mounts_) mount.content->list(prefix, children);
}

}  // namespace daedal

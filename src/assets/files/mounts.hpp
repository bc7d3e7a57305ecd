// The layers of a `Files`, in order, and the names that they answer to.
#pragma once

#include <daedal/files.hpp>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "assets/files/file_layer.hpp"

namespace daedal {

// How the layers spell a name: with no "." or ".." in it. Nothing if it can only be a path on disk.
std::optional<std::string> layer_name(const std::filesystem::path& name);

// Whether a layer has this name, so that it is no path on disk.
bool is_in_layers(const Files& files, const std::filesystem::path& name);

struct Mount {
  std::shared_ptr<const FileLayer> content;
  Files::Layer layer = Files::Layer::application;
  std::filesystem::path path{};  // Canonical; empty for what is built in.
};

// It never changes: mounting makes another. So readers need no lock, and a pointer tells a version.
class Mounts {
 public:
  static const std::shared_ptr<const Mounts>& of(const Files& files) { return files.mounts_; }

  [[nodiscard]] Mounts with(Mount mount) const;

  // The one that wins comes first.
  [[nodiscard]] std::span<const Mount> all() const { return mounts_; }
  // Where a name, as `layer_name` gives it, comes from; null if from none.
  [[nodiscard]] const FileLayer* find(const std::string& name) const;
  // Adds the last part of each name in a folder that is named likewise. A folder's ends in '/'.
  void list(const std::string& folder, std::set<std::string>& children) const;

 private:
  std::vector<Mount> mounts_{{built_in_layer()}};
};

}  // namespace daedal

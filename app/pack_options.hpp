// The flag that mounts packs, and the layers that the program reads through.
#pragma once

#include <daedal/files.hpp>
#include <filesystem>
#include <optional>
#include <vector>

#include "command.hpp"

namespace daedal::app {

class PackOptions {
 public:
  // The packs, and over them the player's folder. The first call mounts them.
  [[nodiscard]] const Files& files() const;

  std::vector<std::filesystem::path> paths;

 private:
  mutable std::optional<Files> files_;
};

FlagGroup pack_flags(PackOptions& options);

}  // namespace daedal::app

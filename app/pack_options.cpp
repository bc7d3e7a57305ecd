// Mounting what --pack names, and the player's folder.
#include "pack_options.hpp"

#include "values.hpp"

namespace daedal::app {

const Files& PackOptions::files() const {
  if (files_) return *files_;
  Files files;
  for (const std::filesystem::path& path : paths) files.mount(path);
  const std::filesystem::path overrides = player_folder("daedal");
  if (std::error_code ignored; is_directory(overrides, ignored))
    files.mount(overrides, Files::Layer::player);
  return files_.emplace(files);
}

FlagGroup pack_flags(PackOptions& options) {
  return {"Packs",
          {{"--pack", "FILE", "Look for files in this pack, zip or folder; the last one wins",
            [&](std::string_view text) { options.paths.push_back(parse_path(text)); }}}};
}

}  // namespace daedal::app

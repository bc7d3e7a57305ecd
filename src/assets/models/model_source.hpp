// One reading of a model: the files that it may open, the memory that it may take, its warnings.
#pragma once

#include <atomic>
#include <daedal/model.hpp>
#include <deque>
#include <map>
#include <set>

#include "assets/files/file_watch.hpp"

namespace daedal {

// A model in the layers finds its side files in the layers alone, and one on disk on disk alone.
class ModelSource {
 public:
  // Reads the model's own file. `options` must outlive this. So must `watched`, if it is not
  // null, which has the layers and gets each file that is looked for.
  ModelSource(const std::filesystem::path& path, const ModelOptions& options, FileWatch* watched);

  // What messages call the model.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const ModelOptions& options() const { return options_; }
  [[nodiscard]] std::string_view bytes() const { return bytes_; }

  // The bytes of a regular file within `asset_root`, named relative to the model's folder. They
  // last as long as this does, and each file is read once.
  std::string_view read(const std::filesystem::path& name);
  // Whether `read` would open this file.
  [[nodiscard]] bool may_read(const std::filesystem::path& name) const;
  // The names in a folder that is named likewise, sorted. Empty if it cannot be listed.
  [[nodiscard]] std::vector<std::string> names_in(const std::filesystem::path& folder) const;
  // The files that are watched. What a copy of the process looked for goes back through `watch`.
  [[nodiscard]] std::vector<std::filesystem::path> watched_paths() const;
  void watch(const std::filesystem::path& path) const;
  // Gives bytes made from the model's text the same life.
  std::string_view keep(std::string bytes);

  // Call it before allocating; throws if the model has had its share. Any thread may.
  void reserve_memory(std::uint64_t bytes, std::string_view place);

  // Tells the user, once for each message.
  void warn(const std::string& message);
  // Tells the user which files `read` has opened.
  void report_assets() const;

 private:
  void find_asset_root();
  // A side file's name in the layers, or its canonical path on disk.
  [[nodiscard]] std::filesystem::path permitted_path(const std::filesystem::path& name) const;
  [[nodiscard]] std::filesystem::path permitted_name_in_layers(
      const std::filesystem::path& path) const;
  [[nodiscard]] std::filesystem::path permitted_path_on_disk(
      const std::filesystem::path& path) const;

  Files layers_;
  bool is_in_layers_;
  std::filesystem::path path_;
  std::string name_;
  const ModelOptions& options_;
  FileWatch* watched_;
  std::filesystem::path root_;  // Without symbolic links; empty if nothing is confined.
  std::deque<std::string> kept_;
  std::map<std::filesystem::path, std::string_view> files_;
  std::string_view bytes_;
  std::uint64_t bytes_read_ = 0;
  std::atomic<std::uint64_t> memory_reserved_{0};
  std::set<std::string> warnings_;
};

}  // namespace daedal

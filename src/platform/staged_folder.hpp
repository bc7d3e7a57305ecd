// Files that appear in a folder all together or not at all.
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <system_error>

namespace daedal {

// Collects files in a hidden folder, which goes away unless `commit` moves them into place. That
// folder is new and holds no link, so nothing lands elsewhere. Failures throw `ErrorKind::io`.
class StagedFolder {
 public:
  using Write = std::function<void(std::string_view)>;

  // The destination need not exist, but its parent must.
  explicit StagedFolder(const std::filesystem::path& destination);
  StagedFolder(const StagedFolder&) = delete;
  StagedFolder& operator=(const StagedFolder&) = delete;
  ~StagedFolder();

  // `name` is relative and has no "..". It throws if the destination has the name's first part.
  void add(const std::filesystem::path& name, const std::function<void(const Write&)>& fill);
  void commit();

 private:
  void check_is_free(const std::filesystem::path& top_name) const;
  void check(std::error_code error, const std::filesystem::path& name = {}) const;

  std::filesystem::path destination_;
  bool is_new_;
  std::filesystem::path stage_;  // Beside a new destination, and within one that exists.
};

}  // namespace daedal

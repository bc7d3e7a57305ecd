#include "platform/staged_folder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <vector>

#include "core/fail.hpp"
#include "platform/descriptor.hpp"

namespace daedal {

namespace fs = std::filesystem;

StagedFolder::StagedFolder(const fs::path& destination)
    : destination_((destination / "").parent_path()) {
  if (destination_.empty()) fail(ErrorKind::io, "cannot write a folder with an empty name");
  std::error_code error;
  is_new_ = !exists(symlink_status(destination_, error));
  const fs::path home = is_new_ ? destination_.parent_path() : destination_;
  for (int attempt = 0; stage_.empty(); ++attempt) {
    const fs::path name = home / fmt::format(".daedal-{}-{}.part", getpid(), attempt);
    if (create_directory(name, error)) stage_ = name;
    if (error != std::errc::file_exists) check(error);
  }
}

StagedFolder::~StagedFolder() {
  std::error_code ignored;
  if (!stage_.empty()) remove_all(stage_, ignored);
}

void StagedFolder::add(const fs::path& name, const std::function<void(const Write&)>& fill) {
  constexpr mode_t anyone_the_umask_allows = 0666;
  check_is_free(*name.begin());
  const fs::path path = stage_ / name;
  std::error_code error;
  create_directories(path.parent_path(), error);
  check(error, name);
  Descriptor file(
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, anyone_the_umask_allows));
  if (!file) check(last_system_error(), name);
  fill([&](std::string_view bytes) { check(file.write_all(bytes), name); });
  check(file.close(), name);
}

void StagedFolder::commit() {
  std::error_code error;
  if (is_new_) {
    rename(stage_, destination_, error);
    check(error);
    stage_.clear();
    return;
  }
  std::vector<fs::path> names;
  for (fs::directory_iterator entry(stage_, error), end; !error && entry != end;
       entry.increment(error)) {
    check_is_free(names.emplace_back(entry->path().filename()));
  }
  check(error);
  for (std::size_t moved = 0; moved < names.size(); ++moved) {
    rename(stage_ / names[moved], destination_ / names[moved], error);
    if (!error) continue;
    std::error_code ignored;
    for (std::size_t i = 0; i < moved; ++i)
      rename(destination_ / names[i], stage_ / names[i], ignored);
    check(error, names[moved]);
  }
}

void StagedFolder::check_is_free(const fs::path& top_name) const {
  std::error_code ignored;
  if (is_new_ || !exists(symlink_status(destination_ / top_name, ignored))) return;
  check(std::make_error_code(std::errc::file_exists), top_name);
}

void StagedFolder::check(std::error_code error, const fs::path& name) const {
  if (!error) return;
  const fs::path path = name.empty() ? destination_ : destination_ / name;
  fail(ErrorKind::io, "cannot write {}: {}", path.string(), error.message());
}

}  // namespace daedal

// Replacing a file by writing another and renaming it.
#include "platform/staged_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <optional>
#include <string>
#include <utility>

#include "core/fail.hpp"

namespace daedal {
namespace {

namespace fs = std::filesystem;

// The descriptor that a name such as /dev/fd/1 or /proc/self/fd/1 stands for.
std::optional<int> descriptor_named(const fs::path& path) {
  std::error_code ignored;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", ignored)) return std::nullopt;
  const std::string name = path.filename().string();
  int number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  if (error != std::errc{} || end != name.data() + name.size()) return std::nullopt;
  return number;
}

// Unlike `fs::canonical`, this follows a link to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  constexpr int max_links = 64;
  for (int followed = 0; followed < max_links && !descriptor_named(path); ++followed) {
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

}  // namespace

StagedFile::StagedFile(fs::path destination)
    : destination_(std::move(destination)), resolved_(follow_links(destination_)) {
  if (destination_.empty()) fail(ErrorKind::io, "cannot write a file with an empty name");
  struct stat older {};
  if (const std::optional<int> number = descriptor_named(resolved_)) {
    // Sharing the descriptor keeps the shell's redirection and its position in the file.
    file_ = Descriptor(fcntl(*number, F_DUPFD_CLOEXEC, 0));
  } else if (stat(resolved_.c_str(), &older) != 0) {
    if (errno == ENOENT) open_stage();
  } else if (!S_ISREG(older.st_mode)) {
    file_ = Descriptor(open(resolved_.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
  } else if (access(resolved_.c_str(), W_OK) == 0) {
    open_stage();
    if (file_) fchmod(file_.number(), older.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
  }
  if (!file_) check(last_system_error());
}

StagedFile::~StagedFile() {
  if (!stage_.empty()) unlink(stage_.c_str());
}

const fs::path& StagedFile::working_path() const { return stage_.empty() ? destination_ : stage_; }

void StagedFile::write(std::string_view bytes) { check(file_.write_all(bytes)); }

void StagedFile::commit() {
  check(file_.close());
  if (stage_.empty()) return;
  std::error_code error;
  fs::rename(stage_, resolved_, error);
  check(error);
  stage_.clear();
  unfinished_.reset();
}

void StagedFile::open_stage() {
  constexpr mode_t anyone_the_umask_allows = 0666;
  for (int attempt = 0;; ++attempt) {
    fs::path name = resolved_.parent_path() / fmt::format(".daedal-{}-{}.part", getpid(), attempt);
    unfinished_.emplace(name);
    file_ = Descriptor(
        open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, anyone_the_umask_allows));
    if (file_) stage_ = std::move(name);
    if (file_ || errno != EEXIST) return;
  }
}

void StagedFile::check(std::error_code error) const {
  if (error) fail(ErrorKind::io, "cannot write {}: {}", destination_.string(), error.message());
}

void check_writable(const fs::path& path) {
  // Opening and closing a named pipe would tell its reader that nothing more is coming.
  std::error_code ignored;
  if (!fs::is_fifo(path, ignored)) const StagedFile trial(path);
}

}  // namespace daedal

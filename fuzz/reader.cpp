#include "reader.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>

namespace daedal::fuzz {
namespace {

struct ScratchFolder {
  ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "daedal-fuzz-XXXXXX";
    require(mkdtemp(name.data()) != nullptr, "a temporary folder can be made");
    path = name;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path;
};

}  // namespace

void require(bool holds, std::string_view promise) {
  if (holds) return;
  fmt::print(stderr, "This does not hold: {}\n", promise);
  std::abort();
}

const std::filesystem::path& scratch_folder() {
  static const ScratchFolder folder;
  return folder.path;
}

std::filesystem::path scratch_file(std::string_view name, std::string_view bytes) {
  std::filesystem::path path = scratch_folder() / name;
  // Some file systems wait for the disk when a file is cut short and written again.
  std::filesystem::remove(path);
  std::ofstream file(path, std::ios::binary);
  require(!(file << bytes).flush().fail(), "a temporary file can be written");
  return path;
}

}  // namespace daedal::fuzz

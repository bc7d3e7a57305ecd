// Folders and packs for tests to read.
#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "assets/packs/zip_bytes.hpp"
#include "support/support.hpp"

namespace daedal::test {

// Files' bytes by name.
using Tree = std::map<std::string, std::string>;

void write_tree(const std::filesystem::path& root, const Tree& tree);
Tree read_tree(const std::filesystem::path& root);

inline constexpr std::size_t any_size = std::size_t{1} << 30;

// Runs a test in an empty current folder.
class InEmptyFolder : public testing::Test {
 protected:
  InEmptyFolder() { current_path(folder.path()); }
  ~InEmptyFolder() override { current_path(before_); }

  // Makes a pack of these files, and returns its path.
  static std::filesystem::path pack(const std::filesystem::path& file, const Tree& tree);
  static std::filesystem::path zip(const std::filesystem::path& file,
                                   const std::vector<ZipItem>& items);

  TemporaryFolder folder;

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
};

}  // namespace daedal::test

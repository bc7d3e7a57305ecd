#include "assets/packs/test_packs.hpp"

#include <daedal/files.hpp>
#include <daedal/pack.hpp>

namespace daedal::test {

void write_tree(const std::filesystem::path& root, const Tree& tree) {
  for (const auto& [name, bytes] : tree) {
    create_directories((root / name).parent_path());
    write_file(root / name, bytes);
  }
}

Tree read_tree(const std::filesystem::path& root) {
  Tree tree;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const std::string name = entry.path().lexically_relative(root).string();
    if (!entry.is_directory()) {
      tree[name] = read_file(entry.path(), any_size);
    } else if (is_empty(entry.path())) {
      tree[name + '/'] = "";
    }
  }
  return tree;
}

std::filesystem::path InEmptyFolder::pack(const std::filesystem::path& file, const Tree& tree) {
  const TemporaryFolder source;
  write_tree(source.path(), tree);
  Pack::create(source.path(), file, {.name = "test"});
  return file;
}

std::filesystem::path InEmptyFolder::zip(const std::filesystem::path& file,
                                         const std::vector<ZipItem>& items) {
  write_file(file, zip_of(items));
  return file;
}

}  // namespace daedal::test

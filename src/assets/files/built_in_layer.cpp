// The engine's own files as a layer.
#include <algorithm>

#include "assets/files/built_in_files.hpp"
#include "assets/files/file_layer.hpp"
#include "core/checks.hpp"

namespace daedal {
namespace {

class BuiltInLayer : public FileLayer {
 public:
  [[nodiscard]] bool has(const std::string& name) const override { return find(name) != nullptr; }
  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override {
    const std::string_view bytes = find(name)->bytes;
    check_file_size(origin(name), bytes.size(), max_bytes);
    return std::string(bytes);
  }
  void list(const std::string& folder, std::set<std::string>& children) const override {
    list_sorted_names(files_, folder, children);
  }
  [[nodiscard]] std::string origin(const std::string& name) const override {
    return "(built in)/" + name;
  }

 private:
  [[nodiscard]] const BuiltInFile* find(std::string_view name) const {
    const auto file = std::ranges::find(files_, name, &BuiltInFile::name);
    return file == files_.end() ? nullptr : &*file;
  }

  const std::vector<BuiltInFile>& files_ = built_in_files();
};

}  // namespace

std::shared_ptr<const FileLayer> built_in_layer() {
  static const auto layer = std::make_shared<const BuiltInLayer>();
  return layer;
}

}  // namespace daedal

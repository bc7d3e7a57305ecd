// A pack or a plain zip file as a layer.
#include "assets/files/file_layer.hpp"
#include "assets/packs/pack_contents.hpp"

namespace daedal {
namespace {

class PackLayer : public FileLayer {
 public:
  explicit PackLayer(const std::filesystem::path& file) : contents_(file, file.string()) {
    const std::string folder = wrapping_folder(contents_.files());
    if (!contents_.labels() && folder == file.stem().string() + '/') wrapper_ = folder;
  }

  [[nodiscard]] bool has(const std::string& name) const override { return find(name) != nullptr; }
  [[nodiscard]] std::string read(const std::string& name, std::size_t max_bytes) const override {
    return contents_.read(*find(name), max_bytes);
  }
  void list(const std::string& folder, std::set<std::string>& children) const override {
    list_sorted_names(contents_.files(), folder, children);
    if (!wrapper_.empty()) list_sorted_names(contents_.files(), wrapper_ + folder, children);
  }
  [[nodiscard]] std::string origin(const std::string& name) const override {
    return contents_.origin(*find(name));
  }

 private:
  [[nodiscard]] const PackFile* find(const std::string& name) const {
    const PackFile* file = contents_.find(name);
    return file != nullptr || wrapper_.empty() ? file : contents_.find(wrapper_ + name);
  }

  PackContents contents_;
  // A desktop zips the folder "mod" as mod.zip, with "mod/" before each name. Nothing tells whether
  // that is meant as part of the names, so they answer both with it and without.
  std::string wrapper_;
};

}  // namespace

std::shared_ptr<const FileLayer> pack_layer(const std::filesystem::path& file) {
  return std::make_shared<PackLayer>(file);
}

}  // namespace daedal

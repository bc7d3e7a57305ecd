// The public face of an open pack.
#include <daedal/pack.hpp>

#include "assets/packs/manifest.hpp"
#include "assets/packs/pack_contents.hpp"
#include "assets/packs/zip_handle.hpp"
#include "platform/staged_folder.hpp"

namespace daedal {

Pack::Pack(const std::filesystem::path& file)
    : contents_(std::make_shared<PackContents>(file, file.string())) {}

std::optional<PackManifest> Pack::manifest() const { return contents_->labels(); }

std::vector<PackEntry> Pack::entries() const {
  std::vector<PackEntry> entries;
  for (const PackFile& file : contents_->files()) {
    if (!file.stored || file.name == manifest_file_name) continue;
    entries.push_back({file.name, file.stored->size, file.stored->packed_size});
  }
  return entries;
}

std::vector<Error> Pack::verify() const { return contents_->verify(); }

void Pack::extract(const std::filesystem::path& folder) const {
  StagedFolder stage(folder);
  for (const PackFile& file : contents_->files()) {
    stage.add(file.name, [&](const StagedFolder::Write& write) {
      contents_->read(file, [&](std::string_view bytes) {
        check_not_interrupted(contents_->name());
        write(bytes);
      });
    });
  }
  stage.commit();
}

}  // namespace daedal

#include "assets/models/assimp/loose_names.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace daedal {
namespace {

// How the entry of `folder` that is `name` but for case is spelt. Of several, it is the first.
std::optional<std::filesystem::path> entry_in_any_case(const ModelSource& source,
                                                       const std::filesystem::path& folder,
                                                       const std::filesystem::path& name) {
  if (name == "." || name == ".." || name.has_root_path()) return name;
  const std::vector<std::string> entries = source.names_in(folder);
  auto found = std::ranges::find(entries, name.string());
  if (found == entries.end()) {
    found = std::ranges::find(entries, text::in_lower_case(name.string()), text::in_lower_case);
  }
  if (found == entries.end()) return std::nullopt;
  return *found;
}

std::optional<std::filesystem::path> path_in_any_case(const ModelSource& source,
                                                      const std::filesystem::path& path) {
  std::filesystem::path found;
  for (const std::filesystem::path& part : path) {
    const auto entry = entry_in_any_case(source, found, part);
    if (!entry) return std::nullopt;
    found /= *entry;
  }
  return found;
}

}  // namespace

std::filesystem::path find_loosely(const ModelSource& source, std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::filesystem::path written = name;
  if (source.may_read(written)) return written;
  for (const auto& candidate : {written, written.filename(), "textures" / written.filename()}) {
    const auto found = path_in_any_case(source, candidate);
    if (found && source.may_read(*found)) return *found;
  }
  return written;
}

}  // namespace daedal

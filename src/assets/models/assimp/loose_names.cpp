#include "assets/models/assimp/loose_names.hpp"

#include <algorithm>

namespace daedal {
namespace {

// How the entry of `folder` that is `name` but for case is spelt. Of several, it is the first.
std::optional<std::filesystem::path> entry_in_any_case(const std::filesystem::path& folder,
                                                       const std::filesystem::path& name) {
  std::error_code error;
  if (exists(folder / name, error)) return name;
  const std::string wanted = in_lower_case(name.string());
  std::optional<std::filesystem::path> found;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::filesystem::path candidate = entry->path().filename();
    if (in_lower_case(candidate.string()) == wanted && (!found || candidate < *found)) {
      found = candidate;
    }
  }
  return found;
}

std::optional<std::filesystem::path> path_in_any_case(const std::filesystem::path& folder,
                                                      const std::filesystem::path& path) {
  std::filesystem::path found;
  for (const std::filesystem::path& part : path) {
    const auto entry = entry_in_any_case(folder / found, part);
    if (!entry) return std::nullopt;
    found /= *entry;
  }
  return found;
}

}  // namespace

std::filesystem::path find_loosely(const ModelSource& source, std::string name) {
  std::ranges::replace(name, '\\', '/');
  std::filesystem::path written = name;
  const std::filesystem::path folder = "." / source.path().parent_path();
  for (const auto& candidate : {written, written.filename(), "textures" / written.filename()}) {
    const auto found = path_in_any_case(folder, candidate);
    if (found && source.may_read(*found)) return *found;
  }
  return written;
}

}  // namespace daedal

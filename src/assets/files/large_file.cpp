// Looking at the start of a large file, on disk or in a pack.
#include "text/large_file.hpp"

#include <daedal/error.hpp>
#include <fstream>
#include <optional>

#include "assets/files/mounts.hpp"
#include "assets/packs/pack_layer.hpp"

namespace daedal::text {
namespace {

std::optional<std::string> start_if_large(const Files& files, const std::filesystem::path& name,
                                          std::size_t max_bytes) {
  constexpr std::size_t large_bytes = std::size_t{32} << 20;
  constexpr std::size_t start_bytes = std::size_t{256} << 10;
  const auto is_large = [=](std::uintmax_t size) {
    return size > large_bytes && size <= max_bytes;
  };

  const std::optional<std::string> normal = layer_name(name);
  const FileLayer* layer = normal ? Mounts::of(files)->find(*normal) : nullptr;
  if (const auto* pack = dynamic_cast<const PackLayer*>(layer)) {
    if (!is_large(pack->size(*normal))) return std::nullopt;
    return pack->read_start(*normal, start_bytes);
  }
  const std::filesystem::path path = files.origin(name);
  std::error_code has_no_size;
  if (!is_large(file_size(path, has_no_size)) || has_no_size) return std::nullopt;
  std::string start(start_bytes, '\0');
  if (!std::ifstream(path, std::ios::binary).read(start.data(), start_bytes)) return std::nullopt;
  return start;
}

}  // namespace

std::string read_within_limits(const Files& files, const std::filesystem::path& name,
                               std::size_t max_bytes,
                               const std::function<void(std::string_view start)>& parse) {
  if (const std::optional<std::string> start = start_if_large(files, name, max_bytes)) {
    try {
      parse(*start);
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::limit) throw;
    }
  }
  return files.read(name, max_bytes);
}

}  // namespace daedal::text

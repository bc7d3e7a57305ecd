#include "text/large_file.hpp"

#include <daedal/error.hpp>
#include <fstream>

namespace daedal::text {

std::string read_within_limits(const Files& files, const std::filesystem::path& name,
                               std::size_t max_bytes,
                               const std::function<void(std::string_view start)>& parse) {
  constexpr std::size_t large_bytes = std::size_t{32} << 20;
  constexpr std::size_t start_bytes = std::size_t{256} << 10;
  const std::filesystem::path path = files.origin(name);
  std::error_code has_no_size;
  const std::uintmax_t size = file_size(path, has_no_size);
  if (!has_no_size && size > large_bytes && size <= max_bytes) {
    std::string start(start_bytes, '\0');
    try {
      if (std::ifstream(path, std::ios::binary).read(start.data(), start_bytes)) parse(start);
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::limit) throw;
    }
  }
  return files.read(name, max_bytes);
}

}  // namespace daedal::text

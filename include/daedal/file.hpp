// Whole files in and out, as the engine's own loaders read and write them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace daedal {

/// A file's bytes. Throws `ErrorKind::io`, or `ErrorKind::limit` if there are over `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Writes a file whole or not at all: on failure (`ErrorKind::io`) an older one stays as it was.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace daedal

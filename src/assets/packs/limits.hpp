// How large a pack, and what it expands to, may be.
#pragma once

#include <cstddef>
#include <cstdint>

namespace daedal {

// Files and folders in the zip file, the manifest among them.
inline constexpr std::uint64_t max_pack_entries = 100'000;
// Of the zip file's table of contents, which is all read at once.
inline constexpr std::uint64_t max_pack_directory_bytes = std::uint64_t{16} << 20;
inline constexpr std::size_t max_pack_manifest_bytes = std::size_t{32} << 20;

inline constexpr std::size_t max_pack_name_bytes = 1024;
// Of a pack's own name, and of its version.
inline constexpr std::size_t max_pack_label_bytes = 256;

// All entries together may take an allowance, and a multiple of the zip file's size.
constexpr std::uint64_t max_pack_expansion(std::uint64_t file_bytes) {
  return (std::uint64_t{256} << 20) + 100 * file_bytes;
}

}  // namespace daedal

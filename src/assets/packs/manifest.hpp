// A pack's manifest as text. docs/packs.md has the format.
#pragma once

#include <daedal/pack.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace daedal {

// The format that new packs have.
inline constexpr int pack_format = 1;
inline constexpr std::string_view manifest_file_name = "daedal-pack.txt";

struct Manifest {
  PackManifest labels{};
  std::map<std::string, std::string> checksums{};  // By the entry's name.
};

// Errors call the text `origin`.
Manifest parse_manifest(std::string_view text, std::string_view origin);
std::string manifest_text(const Manifest& manifest);

// Why this cannot be a pack's name or version, if it cannot.
std::optional<std::string> fault_in_pack_label(std::string_view label);

}  // namespace daedal

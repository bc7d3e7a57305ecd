// Which names a pack may hold, and how other programs spell them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace daedal {

// With '/' between its parts, none of which is empty or ".". A slash in front stays.
std::string normal_entry_name(std::string_view written);

// Why a pack cannot hold a file of this normal name, if it cannot.
std::optional<std::string> fault_in_entry_name(std::string_view name);

// What Finder and Explorer add to folders and to zip files.
bool is_desktop_litter(std::string_view name);

bool has_control_character(std::string_view name);

}  // namespace daedal

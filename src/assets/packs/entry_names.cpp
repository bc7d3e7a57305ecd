#include "assets/packs/entry_names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "assets/packs/limits.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

std::string_view take_name_part(std::string_view& name) {
  const std::string_view part = name.substr(0, name.find_first_of("/\\"));
  name.remove_prefix(std::min(part.size() + 1, name.size()));
  return part;
}

bool starts_with_drive(std::string_view name) {
  constexpr char lower_case_bit = 0x20;
  if (name.size() < 2 || name[1] != ':') return false;
  const int letter = name[0] | lower_case_bit;
  return letter >= 'a' && letter <= 'z';
}

}  // namespace

std::string normal_entry_name(std::string_view written) {
  std::string name = written.starts_with('/') || written.starts_with('\\') ? "/" : "";
  while (!written.empty()) {
    const std::string_view part = take_name_part(written);
    if (part.empty() || part == ".") continue;
    if (!name.empty() && !name.ends_with('/')) name += '/';
    name += part;
  }
  return name;
}

std::optional<std::string> fault_in_entry_name(std::string_view name) {
  if (name.empty()) return "the name is empty";
  if (name.size() > max_pack_name_bytes) {
    return fmt::format("the name is longer than the limit of {} bytes", max_pack_name_bytes);
  }
  if (name.starts_with('/') || starts_with_drive(name)) return "the name is an absolute path";
  if (has_control_character(name)) return "the name holds a control character";
  if (name.find('\\') != std::string_view::npos) return "the name holds a backslash";
  while (!name.empty()) {
    if (take_name_part(name) == "..") return "the name climbs out of its folder";
  }
  return std::nullopt;
}

bool is_desktop_litter(std::string_view name) {
  const std::string_view last = name.substr(name.rfind('/') + 1);
  return name.starts_with("__MACOSX/") || last.starts_with("._") || last == ".DS_Store" ||
         last == "Thumbs.db" || last == "desktop.ini";
}

bool has_control_character(std::string_view name) {
  return std::ranges::any_of(name, text::is_control_character);
}

}  // namespace daedal

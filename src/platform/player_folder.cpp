// Where the XDG Base Directory rules put a user's data.
#include <cstdlib>
#include <daedal/files.hpp>

namespace daedal {
namespace {

// The rules say to ignore a relative path.
std::filesystem::path folder_in_variable(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

}  // namespace

std::filesystem::path player_folder(std::string_view application) {
  const std::filesystem::path data = folder_in_variable("XDG_DATA_HOME");
  if (!data.empty()) return data / application;
  const std::filesystem::path home = folder_in_variable("HOME");
  return home.empty() ? home : home / ".local/share" / application;
}

}  // namespace daedal

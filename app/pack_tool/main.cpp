// daedal-pack, the build step of cmake/pack.cmake. People use `daedal pack` instead.
#include <cstdio>
#include <daedal/files.hpp>
#include <daedal/pack.hpp>
#include <exception>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "platform/console.hpp"

namespace daedal::app {
namespace {

namespace fs = std::filesystem;

// From words such as "folder=assets", in which an empty value does not vanish on its way here.
std::map<std::string, std::string> settings_in(std::span<char*> words) {
  std::map<std::string, std::string> settings;
  for (const std::string word : words) {
    const std::size_t equals = word.find('=');
    if (equals != std::string::npos) settings[word.substr(0, equals)] = word.substr(equals + 1);
  }
  return settings;
}

std::string version_in_file(const fs::path& path) {
  constexpr std::size_t max_bytes = 65536;
  std::string text = read_file(path, max_bytes);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  text.erase(0, text.find_first_not_of(" \t\r\n"));
  text = text.substr(0, text.find_first_of("\r\n"));
  text.erase(text.find_last_not_of(" \t") + 1);
  if (text.empty()) throw Error(ErrorKind::bad_file, path.string() + ": it holds no version");
  return text;
}

std::string escaped_for_make(const fs::path& path) {
  std::string text;
  for (const char letter : path.string()) {
    if (letter == ' ' || letter == '#') text += '\\';
    if (letter == '$') text += '$';
    text += letter;
  }
  return text;
}

// A folder's time changes when it gains or loses a file, so the folders are in the rule too.
std::string make_rule(const fs::path& folder, const fs::path& pack) {
  std::string rule = escaped_for_make(pack) + ": " + escaped_for_make(folder);
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->path() != pack) {
      rule += " \\\n  " + escaped_for_make(entry->path());
    }
  }
  return rule + '\n';
}

int make_pack(std::map<std::string, std::string> settings) {
  const fs::path folder = settings["folder"];
  const fs::path output = settings["output"];
  if (folder.empty() || output.empty()) {
    std::fputs("daedal-pack is a step of daedal_add_pack in CMake; use `daedal pack`\n", stderr);
    return 2;
  }
  PackDesc desc{settings["name"], settings["version"]};
  if (!settings["version_file"].empty()) desc.version = version_in_file(settings["version_file"]);
  Pack::create(folder, output, desc);
  if (!settings["depfile"].empty()) write_file(settings["depfile"], make_rule(folder, output));
  return 0;
}

}  // namespace
}  // namespace daedal::app

int main(int argc, char** argv) {
  daedal::handle_signals("daedal-pack: interrupted\n");
  try {
    return daedal::app::make_pack(daedal::app::settings_in({argv, argv + argc}));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "daedal-pack: %s\n", error.what());
  }
  return 1;
}

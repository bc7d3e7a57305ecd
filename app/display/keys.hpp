// What each command's keys do, for its --help and for F1.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace daedal::app {

// In English, which the display translates.
struct KeyHelp {
  std::string_view keys;
  std::string_view action;
};

// The command's own, and then those of every window.
std::vector<KeyHelp> keys_of(std::string_view command);

// The same as indented lines of text.
std::string key_table(std::string_view command);

}  // namespace daedal::app

// Names of languages, as systems and people write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace daedal::translations {

// What the messages themselves are written in.
inline constexpr std::string_view source_language = "en";

// One spelling for all of "pt_BR", "pt-br" and "pt_BR.UTF-8".
std::string normal_tag(std::string_view tag);

// The normal tags to try for a list such as "pt_BR:es", the best first. None follows English.
std::vector<std::string> fallback_chain(std::string_view list);

// The user's list of languages, from the variables that gettext reads.
std::string languages_of_environment();

bool runs_right_to_left(std::string_view tag);

}  // namespace daedal::translations

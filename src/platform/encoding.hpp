// Character sets, through the system's converter.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace daedal {

// Nothing if the system does not know the character set. A byte that is wrong in it becomes 0xFF,
// which is wrong in UTF-8 too.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& charset);

}  // namespace daedal

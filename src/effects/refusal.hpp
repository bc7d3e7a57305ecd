// How the compiler's stages report a fault in an effect. `compile` adds the file's name.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace daedal::effects {

struct Refusal : std::runtime_error {
  Refusal(int its_line, const std::string& cause) : std::runtime_error(cause), line(its_line) {}

  int line;  // From 1; 0 for the whole file.
};

template <typename... Arguments>
[[noreturn]] void refuse(int line, fmt::format_string<Arguments...> format,
                         Arguments&&... arguments) {
  throw Refusal(line, fmt::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace daedal::effects

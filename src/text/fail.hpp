// Throwing the engine's error with a formatted message, through the public API alone.
#pragma once

#include <fmt/core.h>

#include <daedal/error.hpp>
#include <utility>

namespace daedal::text {

template <typename... Arguments>
[[noreturn]] void fail(ErrorKind kind, fmt::format_string<Arguments...> format,
                       Arguments&&... arguments) {
  throw Error(kind, fmt::format(format, std::forward<Arguments>(arguments)...));
}

}  // namespace daedal::text

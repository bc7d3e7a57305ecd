// The `{name}` marks in a message.
#pragma once

#include <daedal/translation.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace daedal::translations {

// Braces that name no argument stay as they are.
std::string fill_in(std::string_view message, std::span<const MessageArgument> arguments);

// The first stretch of a translation that begins with a brace and that no original has: a name of
// the translator's own, say, or a brace that is never closed.
std::optional<std::string_view> foreign_placeholder(std::string_view translation,
                                                    std::span<const std::string_view> originals);

}  // namespace daedal::translations

// Reading a number from a field of text, the same in every locale.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace daedal::text {

// None unless all of `field` is one that fits the type. It may have a plus sign.
template <typename Number>
std::optional<Number> number_in(std::string_view field) {
  if (field.starts_with('+') && !field.starts_with("+-")) field.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
  if (error != std::errc{} || end != field.data() + field.size()) return std::nullopt;
  return number;
}

}  // namespace daedal::text

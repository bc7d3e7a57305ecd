// Strict parsing of numbers, sizes and names, the same in every locale.
#include "values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <optional>

#include "command.hpp"
#include "text/number.hpp"
#include "text/text_file.hpp"

namespace daedal::app {
namespace {

template <typename Number>
std::optional<Number> number_within(std::string_view field, Number low, Number high) {
  const std::optional<Number> number = text::number_in<Number>(text::trimmed(field));
  return number && *number >= low && *number <= high ? number : std::nullopt;
}

// Exactly `count` numbers between `separators`, or else none.
template <typename Number>
std::vector<Number> numbers_within(std::string_view text, std::size_t count,
                                   std::string_view separators, Number low, Number high) {
  std::vector<Number> numbers;
  while (numbers.size() < count) {
    const bool is_last = numbers.size() + 1 == count;
    const std::size_t end = is_last ? text.size() : text.find_first_of(separators);
    const std::optional<Number> number = number_within(text.substr(0, end), low, high);
    if (!number || end == std::string_view::npos) return {};
    numbers.push_back(*number);
    text.remove_prefix(is_last ? end : end + 1);
  }
  return numbers;
}

template <typename Number>
Number parse_one(std::string_view text, Number low, Number high, std::string_view kind) {
  if (const std::optional<Number> number = number_within(text, low, high)) return *number;
  throw UsageError(fmt::format("expected {} from {} to {}", kind, low, high));
}

}  // namespace

int parse_integer(std::string_view text, int low, int high) {
  return parse_one(text, low, high, "a whole number");
}

double parse_number(std::string_view text, double low, double high) {
  return parse_one(text, low, high, "a number");
}

float parse_float(std::string_view text, double low, double high) {
  return static_cast<float>(parse_number(text, low, high));
}

std::uint64_t parse_seed(std::string_view text) {
  return parse_one<std::uint64_t>(text, 0, std::numeric_limits<std::uint64_t>::max(),
                                  "a whole number");
}

Size parse_size(std::string_view text, int max_side) {
  const std::vector<int> sides = numbers_within(text, 2, "xX,", 1, max_side);
  if (sides.empty()) throw UsageError(fmt::format("expected WxH, each from 1 to {}", max_side));
  return {sides[0], sides[1]};
}

std::vector<double> parse_list(std::string_view text, std::size_t count, double low, double high) {
  std::vector<double> numbers = numbers_within(text, count, ",", low, high);
  if (!numbers.empty()) return numbers;
  throw UsageError(
      fmt::format("expected {} numbers between commas, each from {} to {}", count, low, high));
}

glm::vec3 parse_triple(std::string_view text, double low, double high) {
  const std::vector<double> parts = parse_list(text, 3, low, high);
  return {parts[0], parts[1], parts[2]};
}

glm::vec4 parse_quadruple(std::string_view text, double low, double high) {
  const std::vector<double> parts = parse_list(text, 4, low, high);
  return {parts[0], parts[1], parts[2], parts[3]};
}

std::filesystem::path parse_path(std::string_view text) {
  if (text.empty()) throw UsageError("expected a name");
  return text;
}

std::string list_of(const std::vector<std::string>& names) {
  std::string list;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) list += index + 1 < names.size() ? ", " : " or ";
    list += names[index];
  }
  return list;
}

std::size_t parse_name(std::string_view text, const std::vector<std::string>& names) {
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) throw UnknownName(names);
  return static_cast<std::size_t>(found - names.begin());
}

}  // namespace daedal::app

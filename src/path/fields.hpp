// Taking the lines of maps and scenarios apart.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::path {

// What lies between separators, leaving out the empty pieces.
inline std::vector<std::string_view> split_fields(std::string_view line,
                                                  std::string_view separators) {
  std::vector<std::string_view> fields;
  for (std::size_t start = line.find_first_not_of(separators); start != std::string_view::npos;
       start = line.find_first_not_of(separators)) {
    line.remove_prefix(start);
    fields.push_back(line.substr(0, line.find_first_of(separators)));
    line.remove_prefix(fields.back().size());
  }
  return fields;
}

// None unless the whole field is one.
template <typename Number>
std::optional<Number> number_in(std::string_view field) {
  if (field.starts_with('+')) field.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
  if (error != std::errc() || end != field.data() + field.size()) return std::nullopt;
  return number;
}

constexpr char to_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// In any case. `word` is in lower case.
inline bool is_word(std::string_view field, std::string_view word) {
  return std::ranges::equal(field, word, {}, to_lower);
}

// Short enough for a message.
inline std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 40;
  return std::string(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

}  // namespace daedal::path

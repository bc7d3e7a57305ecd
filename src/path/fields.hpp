// Taking the lines of maps and scenarios apart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/number.hpp"
#include "text/text_file.hpp"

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

using text::number_in;

// In any case. `word` is in lower case.
inline bool is_word(std::string_view field, std::string_view word) {
  return field.size() == word.size() && text::in_lower_case(field) == word;
}

// Short enough for a message.
inline std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 40;
  return std::string(text.substr(0, longest)) + (text.size() > longest ? "..." : "");
}

}  // namespace daedal::path

#include "mutation.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <vector>

namespace daedal::fuzz {
namespace {

constexpr auto awkward_numbers = std::to_array<std::string_view>(
    {"0",          "1",          "2",          "3",           "4",
     "5",          "7",          "16",         "-1",          "255",
     "256",        "4097",       "65535",      "65536",       "2147483647",
     "2147483648", "4294967295", "4294967296", "-2147483648", "9007199254740991",
     "0.0",        "-0.0",       "0.5",        "1e-45",       "1e-20",
     "1e10",       "1e20",       "3e38",       "-3e38",       "1e999"});

using Pieces = std::vector<std::string_view>;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_word(char letter) {
  return is_digit(letter) || letter == '_' || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}

// Adds each piece of `text` to its list.
void split(std::string_view text, Pieces& numbers, Pieces& words, Pieces& lines) {
  for (std::size_t first = 0, end = 0; first < text.size(); first = std::max(end, first + 1)) {
    const bool is_number = is_digit(text[first]);
    end = first;
    while (end < text.size() && (is_in_word(text[end]) || (is_number && text[end] == '.'))) ++end;
    if (end > first) (is_number ? numbers : words).push_back(text.substr(first, end - first));
  }
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
}

}  // namespace

std::optional<std::string> mutated_as_text(std::string_view bytes, unsigned seed) {
  std::mt19937 random(seed);
  if (random() % 3 == 0) return std::nullopt;
  Pieces numbers;
  Pieces words;
  Pieces lines;
  split(bytes.substr(0, bytes.find('\0')), numbers, words, lines);
  constexpr std::size_t fewest_pieces = 4;  // A binary file may begin with a word or two.
  if (numbers.size() + words.size() + lines.size() < fewest_pieces) return std::nullopt;

  const auto any_of = [&](const auto& list) { return list[random() % list.size()]; };
  const auto replace = [&](std::string_view piece, std::string_view by) {
    return std::string(bytes).replace(piece.data() - bytes.data(), piece.size(), by);
  };
  const auto choice = random() % 8;
  if (choice < 5 && !numbers.empty()) {
    const std::string_view number = choice < 4 ? any_of(awkward_numbers) : any_of(numbers);
    return replace(any_of(numbers), number);
  }
  if (choice < 6 && !words.empty()) {
    const std::string_view word = any_of(words);
    return replace(any_of(words), word);
  }
  const std::string_view line = any_of(lines);
  return choice == 6 ? replace(line, {}) : replace(any_of(lines).substr(0, 0), line);
}

}  // namespace daedal::fuzz

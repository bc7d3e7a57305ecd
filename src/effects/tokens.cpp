// Splitting text into tokens, and finding one's way among them.
#include "effects/tokens.hpp"

namespace daedal::effects {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

std::size_t first_token_length(std::string_view text) {
  const bool is_number = is_digit(text.front());
  if (!is_number && !is_letter(text.front())) return 1;
  std::size_t length = 1;
  while (length < text.size() && (is_letter(text[length]) || is_digit(text[length]) ||
                                  (is_number && text[length] == '.'))) {
    ++length;
  }
  return length;
}

}  // namespace

bool Token::is_word() const { return !text.empty() && is_letter(text.front()); }

bool Token::is_number() const { return !text.empty() && is_digit(text.front()); }

TokenisedText tokenise(std::string_view text) {
  TokenisedText tokens;
  int line = 1;
  int latest_line = 0;
  bool in_directive = false;
  while (!text.empty()) {
    const Token token{text.substr(0, first_token_length(text)), line};
    text.remove_prefix(token.text.size());
    if (token == "\n") ++line;
    if (token == "\n" || token == " ") continue;
    if (line != latest_line) {
      latest_line = line;
      in_directive = token == "#";
      if (in_directive) tokens.directives.emplace_back();
    }
    (in_directive ? tokens.directives.back() : tokens.code).push_back(token);
  }
  return tokens;
}

Token token_at(Tokens tokens, std::size_t position) {
  return position < tokens.size() ? tokens[position] : Token{};
}

Tokens bracketed(Tokens tokens, std::size_t opening) {
  const Tokens rest = tokens.subspan(opening + 1);
  int depth = 1;
  for (std::size_t count = 0; count < rest.size(); ++count) {
    if (rest[count].opens()) ++depth;
    if (rest[count].closes() && --depth == 0) return rest.first(count);
  }
  return rest;
}

std::string_view text_of(Tokens tokens) {
  if (tokens.empty()) return {};
  return {tokens.front().text.data(), tokens.back().text.data() + tokens.back().text.size()};
}

}  // namespace daedal::effects

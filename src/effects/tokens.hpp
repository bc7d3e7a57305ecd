// GLSL without comments as a list of tokens, for the checks that must come before glslang.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace daedal::effects {

// A word, a number or one sign.
struct Token {
  bool operator==(std::string_view other) const { return text == other; }
  [[nodiscard]] bool is_word() const;
  [[nodiscard]] bool is_number() const;
  [[nodiscard]] bool opens() const { return text == "(" || text == "[" || text == "{"; }
  [[nodiscard]] bool closes() const { return text == ")" || text == "]" || text == "}"; }

  std::string_view text;  // Points into the source.
  int line = 0;
};

using Tokens = std::span<const Token>;

struct TokenisedText {
  std::vector<Token> code;
  std::vector<std::vector<Token>> directives;  // Each from its `#`.
};

TokenisedText tokenise(std::string_view text);

// The token at a position, or an empty one beyond either end.
Token token_at(Tokens tokens, std::size_t position);

// What lies between the bracket at `opening` and its partner, or the end if it has none.
Tokens bracketed(Tokens tokens, std::size_t opening);

// The text from the first token to the last.
std::string_view text_of(Tokens tokens);

}  // namespace daedal::effects

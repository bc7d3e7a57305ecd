// Refused words, nesting, the size of structs, and the function that every effect has.
#include "effects/syntax.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <map>

#include "effects/limits.hpp"
#include "effects/refusal.hpp"

namespace daedal::effects {
namespace {

bool is_any_of(const Token& token, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, token.text) != words.end();
}

bool starts_with_any(const Token& token, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return token.text.starts_with(start); });
}

bool is_other_sampler(const Token& word) {
  return word != "sampler2D" &&
         starts_with_any(word, {"sampler1D", "sampler2D", "sampler3D", "samplerCube",
                                "samplerBuffer", "isampler", "usampler"});
}

bool is_other_lookup(const Token& word) {
  return is_any_of(
      word, {"texture2D", "texture2DLod", "textureSize", "textureOffset", "textureLodOffset",
             "textureGrad", "textureGradOffset", "textureProj", "textureProjLod", "textureProjGrad",
             "textureGather", "texelFetch", "texelFetchOffset"});
}

// What to tell the user about a word that is not in the language; empty if it is.
std::string_view advice_on(const Token& word, bool is_called, bool in_parentheses) {
  if (word == "discard") return "lower the surface's alpha, and add #pragma cutout";
  if (word.text.starts_with("gl_")) return "an effect sees only its Point, Surface and uniforms";
  if (word.text.starts_with("daedal_") || word == "main") return "the engine keeps that name";
  if (is_any_of(word, {"double", "dvec2", "dvec3", "dvec4", "dmat2", "dmat3", "dmat4"})) {
    return "use floats";
  }
  if (is_other_sampler(word)) return "use sampler2D";
  if (is_any_of(word, {"layout", "varying", "attribute", "invariant"}) ||
      (is_any_of(word, {"in", "out"}) && !in_parentheses)) {
    return "values come in through Point and plain uniforms, and go out through Surface";
  }
  if (!is_called) return {};
  if (starts_with_any(word, {"dFdx", "dFdy", "fwidth"})) return "a pixel cannot see its neighbours";
  if (is_other_lookup(word)) return "use texture or textureLod";
  if (is_any_of(word, {"isnan", "isinf"})) return "drivers do not agree on such numbers";
  if (word == "modf") return "use trunc";
  if (is_any_of(word, {"asinh", "acosh", "atanh"})) return "write it with log";
  return {};
}

void check_words(Tokens code) {
  int parentheses = 0;
  for (std::size_t position = 0; position < code.size(); ++position) {
    const Token& token = code[position];
    if (token == "(") ++parentheses;
    if (token == ")") --parentheses;
    if (!token.is_word()) continue;
    const std::string_view advice =
        advice_on(token, token_at(code, position + 1) == "(", parentheses > 0);
    if (!advice.empty()) {
      refuse(token.line, "'{}' is not in the effect language: {}", token.text, advice);
    }
  }
}

// The text within one pair of brackets. Each operator and branch of a statement or argument may
// deepen the syntax tree by one.
struct BracketLevel {
  [[nodiscard]] std::size_t depth() const { return joints + inner_depth; }

  Token opening;
  bool holds_arguments = false;
  std::size_t joints = 0;
  std::size_t inner_depth = 0;  // Of the deepest brackets in the current statement.
  std::size_t deepest = 0;      // Of any statement.
};

void close_level(std::vector<BracketLevel>& levels, const Token& closing) {
  constexpr std::string_view pairs = "()[]{}";
  const BracketLevel level = levels.back();
  if (levels.size() == 1 || pairs.find(level.opening.text) + 1 != pairs.find(closing.text)) {
    refuse(closing.line, "this '{}' has no partner", closing.text);
  }
  levels.pop_back();
  levels.back().inner_depth = std::max(levels.back().inner_depth, level.deepest + 1);
}

void check_nesting(Tokens code) {
  std::vector<BracketLevel> levels(1);
  for (std::size_t position = 0; position < code.size(); ++position) {
    const Token& token = code[position];
    const Token before = token_at(code, position - 1);
    const bool separates = token == ";" || (token == "," && levels.back().holds_arguments);
    if (token.opens()) {
      if (token == "[") ++levels.back().joints;
      const bool follows_name =
          before.is_word() &&
          !is_any_of(before, {"if", "else", "for", "while", "do", "switch", "case", "return"});
      levels.push_back({token, token == "(" && (follows_name || before == "]")});
    } else if (token.closes()) {
      close_level(levels, token);
    } else if (is_any_of(token, {"if", "for", "while", "do"}) ||
               !(token.is_word() || token.is_number() || separates)) {
      ++levels.back().joints;
    }

    BracketLevel& level = levels.back();
    level.deepest = std::max(level.deepest, level.depth());
    if (level.deepest > max_nesting || levels.size() > max_nesting) {
      refuse(token.line, "this statement has more than {} operators, brackets and branches",
             max_nesting);
    }
    if ((separates || token == "}") && token_at(code, position + 1) != "else") {
      level.joints = level.inner_depth = 0;
    }
  }
  const Token& unclosed = levels.back().opening;
  if (levels.size() > 1) refuse(unclosed.line, "this '{}' has no partner", unclosed.text);
}

// Structs of structs double in size with each line.
void check_structs(Tokens code) {
  std::map<std::string_view, std::size_t> sizes;
  for (std::size_t position = 0; position < code.size(); ++position) {
    if (code[position] != "struct" || token_at(code, position + 2) != "{") continue;
    std::size_t fields = 0;
    std::size_t fields_in_each = 1;
    for (const Token& token : bracketed(code, position + 2)) {
      if (sizes.contains(token.text)) fields_in_each = sizes.at(token.text);
      if (token == "," || token == ";") fields += fields_in_each;
      if (token == ";") fields_in_each = 1;
    }
    const Token& name = code[position + 1];
    if (fields > max_struct_fields) {
      refuse(name.line, "'{}' has more than {} fields in all", name.text, max_struct_fields);
    }
    sizes[name.text] = std::max(sizes[name.text], fields + 1);
  }
}

void check_surface_function(Tokens code) {
  constexpr std::string_view signature = "void surface(Point point, inout Surface s)";
  for (std::size_t position = 1; position + 1 < code.size(); ++position) {
    if (code[position] != "surface" || code[position + 1] != "(") continue;
    std::vector<std::string_view> words;
    for (const Token& token : bracketed(code, position + 1)) {
      if (!is_any_of(token, {"const", "in"})) words.push_back(token.text);
    }
    const auto has = [&](std::initializer_list<std::string_view> run) {
      return !std::ranges::search(words, run).empty();
    };
    if (code[position - 1] == "void" && has({",", "inout", "Surface"}) && words[0] == "Point" &&
        std::ranges::count(words, ",") == 1) {
      return;
    }
    refuse(code[position].line, "this function must be {}", signature);
  }
  refuse(1, "an effect needs the function {}", signature);
}

}  // namespace

void check_syntax(Tokens code) {
  if (code.size() > max_tokens) {
    refuse(code[max_tokens].line, "the effect has more than {} tokens", max_tokens);
  }
  check_nesting(code);
  check_words(code);
  check_structs(code);
  check_surface_function(code);
}

}  // namespace daedal::effects

// Bounding the size of an expansion without making it.
#include "effects/macros.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "effects/limits.hpp"
#include "effects/refusal.hpp"

namespace daedal::effects {
namespace {

// Estimates run high, so they get more room than the tokens that come out.
constexpr std::size_t max_estimate = 8 * max_tokens;

struct MacroDefinition {
  std::string_view name;
  Tokens parameters;
  Tokens body;
};

// Some text expands to at most `tokens`, and `uses` copies of the arguments of the macro it is in.
struct Growth {
  std::size_t tokens = 0;
  std::size_t uses = 0;
};

struct Macro {
  std::vector<MacroDefinition> definitions;
  bool takes_arguments = false;
  std::optional<Growth> growth;  // Of the definition that grows most.
};

// Text that supplies another macro's name or brackets could make any call at all.
void check_body_is_whole(Tokens body, int line) {
  int depth = 0;
  for (const Token& token : body) {
    if (token == "#") refuse(line, "# and ## in macros are not in the effect language");
    if (token == "(") ++depth;
    if (token == ")" && --depth < 0) break;
  }
  if (depth != 0) refuse(line, "this macro's parentheses do not match");
}

class Macros {
 public:
  void define(Tokens directive) {
    constexpr std::size_t name_position = 2;
    const Token name = token_at(directive, name_position);
    if (!name.is_word()) return;  // glslang will object.
    Macro& macro = macros_[name.text];
    MacroDefinition definition{name.text, {}, directive.subspan(name_position + 1)};
    check_body_is_whole(definition.body, name.line);
    if (text_of(directive.subspan(name_position)).substr(name.text.size()).starts_with('(')) {
      macro.takes_arguments = true;
      definition.parameters = bracketed(definition.body, 0);
      definition.body = definition.body.subspan(
          std::min(definition.parameters.size() + 2, definition.body.size()));
    }
    if (definition.parameters.size() > max_nesting) {
      refuse(name.line, "this macro has too many parameters");
    }
    macro.definitions.push_back(definition);
  }

  Growth measure(Tokens text, const MacroDefinition& inside = {}, std::size_t depth = 0) {
    Growth total;
    for (std::size_t position = 0; position < text.size(); ++position) {
      const Token& token = text[position];
      if (depth > max_call_depth) {
        refuse(token.line, "macros lie more than {} deep here, or use each other", max_call_depth);
      }
      ++total.tokens;
      const auto is_token = [&](const Token& other) { return other == token.text; };
      const auto macro = macros_.find(token.text);
      if (token.is_word() && std::ranges::any_of(inside.parameters, is_token)) {
        ++total.uses;
      } else if (macro != macros_.end() && token != inside.name) {
        const Growth body = growth_of(macro->second, depth + 1);
        total.tokens += body.tokens;
        if (macro->second.takes_arguments && token_at(text, position + 1) == "(") {
          const Tokens arguments = bracketed(text, position + 1);
          const Growth each = measure(arguments, inside, depth + 1);
          total.tokens += body.uses * each.tokens;
          total.uses += body.uses * each.uses;
          position += arguments.size() + 2;
        } else if (macro->second.takes_arguments && depth > 0) {
          refuse(token.line, "the macro '{}' needs its arguments here", token.text);
        }
      }
      if (total.tokens > max_estimate) {
        refuse(token.line, "with its macros the effect could have more than {} tokens", max_tokens);
      }
    }
    return total;
  }

 private:
  Growth growth_of(Macro& macro, std::size_t depth) {
    if (macro.growth) return *macro.growth;
    Growth most{.uses = 1};  // Arguments are expanded even if they are then dropped.
    for (const MacroDefinition& definition : macro.definitions) {
      const Growth growth = measure(definition.body, definition, depth);
      most = {std::max(most.tokens, growth.tokens), std::max(most.uses, growth.uses)};
    }
    macro.growth = most;
    return most;
  }

  std::map<std::string_view, Macro> macros_;
};

}  // namespace

void check_macros(const TokenisedText& text) {
  Macros macros;
  for (const Tokens directive : text.directives) {
    if (token_at(directive, 1) == "define") macros.define(directive);
  }
  for (const Tokens directive : text.directives) {
    const Token name = token_at(directive, 1);
    // glslang takes a stack frame for each bracket or sign of a condition.
    if ((name == "if" || name == "elif") && macros.measure(directive).tokens > max_nesting) {
      refuse(name.line, "this condition has more than {} tokens", max_nesting);
    }
  }
  macros.measure(text.code);
}

}  // namespace daedal::effects

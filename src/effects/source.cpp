// Line ends, comments and directives.
#include "effects/source.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "effects/glslang.hpp"
#include "effects/limits.hpp"
#include "effects/macros.hpp"
#include "effects/refusal.hpp"
#include "effects/tokens.hpp"
#include "text/strings.hpp"

namespace daedal::effects {
namespace {

constexpr std::string_view language_version = "1";

std::string with_plain_line_ends(std::string_view file) {
  file = text::without_byte_order_mark(file);
  std::string text;
  for (; !file.empty(); file.remove_prefix(1)) {
    if (!file.starts_with("\r\n")) text += file.front() == '\r' ? '\n' : file.front();
  }
  return text;
}

// Copies a text without its comments. A directive becomes one line, with blank ones after it.
class CommentRemover {
 public:
  std::string run(std::string_view text) {
    while (!text.empty()) text.remove_prefix(take(text));
    return std::move(plain_);
  }

 private:
  // Returns how many characters it took.
  std::size_t take(std::string_view rest) {
    if (rest.starts_with("\\\n")) {
      ++line_;
      ++owed_lines_;
      return 2;
    }
    if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
    if (rest.starts_with("/*")) return take_block_comment(rest);
    if (rest.front() == '\n') {
      end_line();
    } else {
      add(rest.front());
    }
    return 1;
  }

  std::size_t take_block_comment(std::string_view rest) {
    const std::size_t end = rest.find("*/", 2);
    if (end == std::string_view::npos) refuse(line_, "this comment has no end");
    for (auto lines = std::ranges::count(rest.substr(0, end), '\n'); lines > 0; --lines) {
      if (line_start_ == '#') {
        take("\\\n");
      } else {
        end_line();
      }
    }
    add(' ');
    return end + 2;
  }

  void add(char letter) {
    if (letter == '\t' || letter == '\f' || letter == '\v') letter = ' ';
    if (letter < ' ' || letter > '~') {
      refuse(line_, "the byte 0x{:02X} is not GLSL: outside comments, write ASCII",
             static_cast<unsigned char>(letter));
    }
    if (line_start_ == ' ') line_start_ = letter;
    plain_ += letter;
  }

  void end_line() {
    plain_.append(1 + std::exchange(owed_lines_, 0), '\n');
    line_start_ = ' ';
    ++line_;
  }

  std::string plain_;
  int line_ = 1;
  std::size_t owed_lines_ = 0;
  char line_start_ = ' ';  // Its first character that is not blank.
};

void check_directive(Tokens directive) {
  const Token name = token_at(directive, 1);
  if (name == "version") {
    refuse(name.line, "an effect has no #version: write #pragma daedal {}", language_version);
  }
  if (name == "include" || name == "extension" || name == "line") {
    refuse(name.line, "#{} is not in the effect language", name.text);
  }
}

void read_pragma(Tokens directive, PlainSource& source) {
  // Some versions of glslang drop the spaces.
  std::string words;
  for (const Token& token : directive.subspan(std::min<std::size_t>(2, directive.size()))) {
    words += token.text;
  }
  constexpr std::string_view version_word = "daedal";
  const int line = directive.front().line;
  if (words == "cutout") {
    source.cuts_out = true;
  } else if (!words.starts_with(version_word)) {
    refuse(line, "unknown pragma '{}': there are 'daedal {}' and 'cutout'", words,
           language_version);
  } else if (const std::string version = words.substr(version_word.size());
             version != language_version) {
    refuse(line, "this engine knows version {} of the effect language, not '{}'", language_version,
           version);
  }
}

}  // namespace

PlainSource plain_source(std::string_view file) {
  if (file.size() > max_source_bytes) {
    refuse(0, "it has {} bytes, and the limit is {}", file.size(), max_source_bytes);
  }
  const std::string uncommented = CommentRemover().run(with_plain_line_ends(file)) + '\n';
  const TokenisedText written = tokenise(uncommented);
  for (const Tokens directive : written.directives) check_directive(directive);
  check_macros(written);

  PlainSource source{preprocess_glsl(uncommented)};
  for (const Tokens pragma : tokenise(source.text).directives) {
    read_pragma(pragma, source);
    const std::string_view text = text_of(pragma);
    std::fill_n(source.text.begin() + (text.data() - source.text.data()), text.size(), ' ');
  }
  return source;
}

}  // namespace daedal::effects

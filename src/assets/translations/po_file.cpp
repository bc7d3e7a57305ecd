// Reading a .po file line by line, so that a fault costs one entry and no more.
#include "assets/translations/po_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "text/strings.hpp"

namespace daedal::translations {
namespace {

// Empty if all is well. A file may have a million faults, which exceptions would make slow.
using Fault = std::string;

constexpr std::size_t max_translations = 64;

// Word processors leave no-break spaces; files joined together have byte-order marks within.
std::string_view without_indent(std::string_view line) {
  for (std::size_t before = 0; before != line.size();) {
    before = line.size();
    for (const std::string_view blank : {" ", "\t", "\f", "\x1A", "\xC2\xA0", "\xEF\xBB\xBF"}) {
      if (line.starts_with(blank)) line.remove_prefix(blank.size());
    }
  }
  return line;
}

// Takes what follows a backslash.
std::optional<char> take_escape(std::string_view& rest) {
  constexpr std::string_view letters = "ntrabfv\\\"'?";
  constexpr std::string_view meanings = "\n\t\r\a\b\f\v\\\"'?";
  if (rest.empty()) return std::nullopt;
  if (const std::size_t letter = letters.find(rest.front()); letter != std::string_view::npos) {
    rest.remove_prefix(1);
    return meanings[letter];
  }
  const bool is_hexadecimal = rest.starts_with('x');
  const std::string_view digits = is_hexadecimal ? rest.substr(1, 2) : rest.substr(0, 3);
  unsigned char byte = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hexadecimal ? 16 : 8);
  if (error != std::errc{}) return std::nullopt;
  rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
  return static_cast<char>(byte);
}

Fault append_quoted(std::string_view rest, std::string& text) {
  if (!rest.starts_with('"')) return "expected text in straight double quotes";
  while (rest.starts_with('"')) {
    for (rest.remove_prefix(1); !rest.starts_with('"');) {
      if (rest.empty()) return "a closing quote is missing";
      std::optional<char> character = rest.front();
      rest.remove_prefix(1);
      if (character == '\\') character = take_escape(rest);
      if (!character) return R"(a backslash must begin an escape such as \n, \" or \\)";
      text += *character;
    }
    rest = without_indent(rest.substr(1));
  }
  if (rest.empty() || rest.starts_with('#')) return {};
  return R"(text follows the closing quote; a quote within text is written \")";
}

std::string take_keyword(std::string_view& line) {
  const std::string_view keyword = line.substr(0, line.find_first_of(" \t\"\xC2"));
  line = without_indent(line.substr(keyword.size()));
  return text::in_lower_case(keyword);
}

class PoReader {
 public:
  explicit PoReader(const PoListener& listener) : listener_(listener) {}

  void read(std::string_view line, std::size_t number) {
    line = without_indent(line);
    if (line.empty()) return;
    if (line.starts_with('#')) return read_comment(line);

    const std::string keyword = take_keyword(line);
    const bool is_message = keyword == "msgid";
    if (keyword == "msgctxt" || (is_message && previous_keyword_ != "msgctxt")) begin(number);
    if (!keyword.empty()) previous_keyword_ = keyword;
    if (is_broken_) return;

    if (!keyword.empty()) text_ = field_for(keyword);
    const Fault fault = text_ != nullptr ? append_quoted(line, *text_) : "expected " + expected();
    if (fault.empty()) return;
    listener_.on_fault(number, fault);
    is_broken_ = true;
  }

  void finish_entry() {
    if (is_broken_ || entry_.line == 0) return;
    if (entry_.translations.empty()) {
      listener_.on_fault(entry_.line, "the entry has no msgstr");
    } else {
      listener_.on_entry(std::move(entry_));
    }
  }

 private:
  // Flags come before their entry, which "#~" shows to be an obsolete one.
  void read_comment(std::string_view line) {
    if (line.starts_with("#~")) next_is_fuzzy_ = false;
    if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) {
      next_is_fuzzy_ = true;
    }
  }

  void begin(std::size_t line) {
    finish_entry();
    entry_ = {.line = line, .is_fuzzy = std::exchange(next_is_fuzzy_, false)};
    is_broken_ = false;
  }

  [[nodiscard]] std::string next_translation() const {
    if (!entry_.plural_message) return entry_.translations.empty() ? "msgstr" : "";
    if (entry_.translations.size() == max_translations) return "";
    return fmt::format("msgstr[{}]", entry_.translations.size());
  }

  [[nodiscard]] std::string expected() const {
    return entry_.message && !next_translation().empty() ? next_translation() : "msgid";
  }

  // Null if the keyword is unknown or out of place.
  std::string* field_for(std::string_view keyword) {
    if (keyword == "msgctxt") return &entry_.context;
    if (keyword == "msgid") return &entry_.message.emplace();
    if (!entry_.message) return nullptr;
    if (keyword == "msgid_plural" && next_translation() == "msgstr") {
      return &entry_.plural_message.emplace();
    }
    return keyword == next_translation() ? &entry_.translations.emplace_back() : nullptr;
  }

  const PoListener& listener_;
  PoEntry entry_;
  std::string* text_ = nullptr;  // What a further quoted line continues.
  std::string previous_keyword_;
  bool is_broken_ = false;
  bool next_is_fuzzy_ = false;
};

}  // namespace

void read_po(std::string_view text, const PoListener& listener) {
  PoReader reader(listener);
  for (std::size_t number = 1; !text.empty(); ++number) {
    const auto end =
        std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; });
    const std::string_view line(text.begin(), end);
    reader.read(line, number);
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  reader.finish_entry();
}

}  // namespace daedal::translations

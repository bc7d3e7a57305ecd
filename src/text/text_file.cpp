// Reading text however it was saved, a line at a time.
#include "text/text_file.hpp"

#include <algorithm>
#include <cstdint>

#include "text/fail.hpp"
#include "text/utf8.hpp"

namespace daedal::text {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t no_break_space = 0xA0;
constexpr char32_t zero_width_space = 0x200B;
constexpr char32_t dos_end_of_file = 0x1A;
constexpr std::size_t tab_width = 8;
// The largest maze's table takes 900 MB with eight spaces for each tab.
constexpr std::size_t max_expanded_size = std::size_t{900} << 20;

enum class Encoding { utf8, utf16_little_endian, utf16_big_endian };

// Without a byte-order mark, UTF-16 shows by a zero beside each of its first characters.
Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return Encoding::utf16_little_endian;
  if (bytes.starts_with("\xFE\xFF")) return Encoding::utf16_big_endian;
  const auto zeros_alternate_from = [&](std::size_t first_zero) {
    constexpr std::size_t sample = 16;
    if (bytes.size() < sample) return false;
    for (std::size_t i = 0; i < sample; ++i) {
      if ((bytes[i] == '\0') != (i % 2 == first_zero)) return false;
    }
    return true;
  };
  if (zeros_alternate_from(1)) return Encoding::utf16_little_endian;
  if (zeros_alternate_from(0)) return Encoding::utf16_big_endian;
  return Encoding::utf8;
}

char32_t take_byte(std::string_view& bytes) {
  if (bytes.empty()) return 0;
  const auto byte = static_cast<std::uint8_t>(bytes.front());
  bytes.remove_prefix(1);
  return byte;
}

// A byte that starts no UTF-8 sequence stands for itself, as in Latin-1.
char32_t take_utf8_or_byte(std::string_view& bytes) {
  const std::string_view before = bytes;
  if (const std::optional<char32_t> character = take_utf8(bytes)) return *character;
  bytes = before;
  return take_byte(bytes);
}

char32_t take_character(std::string_view& bytes, Encoding encoding) {
  if (encoding == Encoding::utf8) return take_utf8_or_byte(bytes);
  const char32_t first = take_byte(bytes);
  const char32_t second = take_byte(bytes);
  return encoding == Encoding::utf16_big_endian ? first << 8U | second : second << 8U | first;
}

// Whether all is printable ASCII, with "\n" or "\r\n" line ends. Without branches, it is
// vectorised.
bool is_plain(std::string_view text) {
  const auto fits = [](unsigned char letter, unsigned char next) {
    return (int{letter >= ' '} & int{letter <= '~'}) | int{letter == '\n'} |
           (int{letter == '\r'} & int{next == '\n'});
  };
  int all_fit = text.empty() ? 1 : fits(text.back(), 0);
  for (std::size_t i = 1; i < text.size(); ++i) all_fit &= fits(text[i - 1], text[i]);
  return all_fit != 0;
}

std::string made_plain(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  std::string text;
  text.reserve(bytes.size());
  std::size_t line_start = 0;
  char32_t previous = 0;
  while (!bytes.empty()) {
    const char32_t character = take_character(bytes, encoding);
    if (character == '\r' || character == '\n') {
      if (character == '\r' || previous != '\r') text += '\n';
      line_start = text.size();
    } else if (character == '\t') {
      text.append(tab_width - (text.size() - line_start) % tab_width, ' ');
    } else if (character == no_break_space || character == dos_end_of_file || character == '\f') {
      text += ' ';
    } else if (character != byte_order_mark && character != zero_width_space) {
      text += character >= ' ' && character <= '~' ? static_cast<char>(character) : '?';
    }
    previous = character;
  }
  return text;
}

bool is_comment(std::string_view text) {
  return text.starts_with('#') || text.starts_with("//") || text.starts_with(';') ||
         text.starts_with('%');
}

}  // namespace

bool is_text(std::string_view bytes) {
  return encoding_of(bytes) != Encoding::utf8 ||
         std::ranges::none_of(bytes, [](char byte) { return static_cast<std::uint8_t>(byte) < 9; });
}

std::string_view plain_text(std::string_view bytes, std::string_view file_name,
                            std::string& storage) {
  const std::string_view unmarked = without_byte_order_mark(bytes);
  if (is_plain(unmarked)) return unmarked;
  const auto tabs = static_cast<std::size_t>(std::ranges::count(bytes, '\t'));
  if (bytes.size() + tabs * (tab_width - 1) > max_expanded_size) {
    fail(ErrorKind::limit, "{}: with {} spaces for each tab, the text is over the limit of {} MiB",
         file_name, tab_width, max_expanded_size >> 20);
  }
  storage = made_plain(bytes);
  return storage;
}

std::string_view utf16_charset(std::string_view bytes) {
  const Encoding encoding = encoding_of(bytes);
  if (encoding == Encoding::utf8) return {};
  return encoding == Encoding::utf16_big_endian ? "UTF-16BE" : "UTF-16LE";
}

std::optional<Line> LineReader::next() {
  while (!rest_.empty()) {
    const std::string_view text = take_line(rest_);
    ++lines_read_;
    const std::string_view content = trimmed(text);
    if (content.empty() || is_comment(content)) continue;
    return Line{text.substr(0, text.find_last_not_of(' ') + 1), lines_read_};
  }
  return std::nullopt;
}

void LineReader::reject(const Line& line, std::string_view cause, ErrorKind kind) const {
  fail(kind, "{}, line {}: {}", file_name_, line.number, cause);
}

}  // namespace daedal::text

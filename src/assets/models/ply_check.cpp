#include "assets/models/ply_check.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "assets/models/model_source.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

// Walks through the lines that are not blank, and the words in each.
class PlyText {
 public:
  PlyText(std::string_view text, std::string_view name) : rest_(text), name_(name) {}

  bool next_line() {
    while (!rest_.empty()) {
      const auto end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
      line_ = {rest_.begin(), end};
      rest_.remove_prefix(line_.size());
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
      ++line_number_;
      if (!std::ranges::all_of(line_, is_space)) return true;
    }
    return false;
  }

  // Empty at the line's end.
  std::string_view next_word() {
    const auto start = std::ranges::find_if_not(line_, is_space);
    const auto end = std::find_if(start, line_.end(), is_space);
    line_ = {end, line_.end()};
    return {start, end};
  }

  std::uint64_t next_count() {
    const std::string_view word = next_word();
    std::uint64_t count = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), count).ec != std::errc{}) {
      refuse(fmt::format("{} is not a count", text::excerpt_of(word)));
    }
    return count;
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    fail(ErrorKind::bad_file, "{}: line {}: {}", name_, line_number_, cause);
  }

  // The most that can follow this line: in a binary file, what looks like a line's end may be data.
  [[nodiscard]] std::size_t bytes_left() const { return rest_.size() + 1; }

 private:
  static bool is_space(char letter) { return letter == ' ' || letter == '\t'; }

  std::string_view rest_;
  std::string_view line_;
  std::string_view name_;
  std::size_t line_number_ = 0;
};

struct PlyElement {
  std::string_view name;
  std::uint64_t count = 0;
  std::vector<bool> lists{};      // Whether each property is one.
  std::uint64_t least_bytes = 0;  // Of one binary record. A list may be empty, but for its length.
};

std::uint64_t bytes_of_ply_type(std::string_view type, const PlyText& text) {
  constexpr std::array<std::string_view, 16> types{
      "char", "uchar", "int8",  "uint8",  "short", "ushort",  "int16",  "uint16",
      "int",  "uint",  "int32", "uint32", "float", "float32", "double", "float64"};
  const auto place = std::ranges::find(types, type) - types.begin();
  if (place == std::ssize(types)) {
    text.refuse(fmt::format("{} is no PLY type", text::excerpt_of(type)));
  }
  return place < 4 ? 1 : place < 8 ? 2 : place < 14 ? 4 : 8;
}

void read_ply_property(PlyText& text, PlyElement& element) {
  const std::string_view type = text.next_word();
  const bool is_list = type == "list";
  element.lists.push_back(is_list);
  element.least_bytes += bytes_of_ply_type(is_list ? text.next_word() : type, text);
  if (is_list) bytes_of_ply_type(text.next_word(), text);
}

// Returns whether all of them are there.
bool check_ply_rows(PlyText& text, const PlyElement& element) {
  for (std::uint64_t row = 0; row < element.count && !element.lists.empty(); ++row) {
    if (!text.next_line()) return false;
    for (const bool is_list : element.lists) {
      for (std::uint64_t left = is_list ? text.next_count() : 1; left > 0; --left) {
        if (!text.next_word().empty()) continue;
        text.refuse(fmt::format("element {} lacks a number", text::excerpt_of(element.name)));
      }
    }
  }
  return true;
}

}  // namespace

void check_ply(std::string_view bytes, std::string_view name) {
  if (bytes.find("end_header") == std::string_view::npos) {
    fail(ErrorKind::bad_file, "{}: the PLY file is truncated in its header", name);
  }
  PlyText text(bytes, name);
  std::vector<PlyElement> elements;
  bool is_text = false;
  while (text.next_line()) {
    const std::string_view keyword = text.next_word();
    if (keyword == "end_header") break;
    if (keyword == "format") is_text = text.next_word() == "ascii";
    if (keyword == "element") elements.push_back({text.next_word(), text.next_count()});
    if (keyword == "property" && !elements.empty()) read_ply_property(text, elements.back());
  }

  std::uint64_t room = text.bytes_left();
  for (const PlyElement& element : elements) {
    const std::uint64_t size = is_text ? 1 : element.least_bytes;
    if ((size != 0 && element.count > room / size) || (is_text && !check_ply_rows(text, element))) {
      fail(ErrorKind::bad_file, "{}: element {}: the PLY file is truncated: it cannot hold {}",
           name, text::excerpt_of(element.name), element.count);
    }
    room -= element.count * size;
  }
}

}  // namespace daedal

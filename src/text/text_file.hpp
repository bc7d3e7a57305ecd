// Reading text however it was saved, a line at a time.
#pragma once

#include <cstddef>
#include <daedal/error.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "text/strings.hpp"

namespace daedal::text {

// Whether bytes are UTF-16, or else free of the control characters that no text has.
bool is_text(std::string_view bytes);

// UTF-8, UTF-16 or a one-byte encoding as ASCII with "\n" or "\r\n" line ends and no tabs. Any
// character beyond ASCII takes one column. The result lies in `bytes` if they need no change, and
// else in `storage`. Errors call the text `file_name`.
std::string_view plain_text(std::string_view bytes, std::string_view file_name,
                            std::string& storage);

// "UTF-16LE" or "UTF-16BE"; empty if the bytes are neither.
std::string_view utf16_charset(std::string_view bytes);

struct Line {
  std::string_view text;  // Without trailing spaces; never empty.
  std::size_t number = 0;
};

// Goes through plain text, skipping blank lines and comments. Copy it to come back to a place.
class LineReader {
 public:
  LineReader(std::string_view text, std::string_view file_name)
      : rest_(text), file_name_(file_name) {}

  std::optional<Line> next();

  [[nodiscard]] std::string_view file_name() const { return file_name_; }
  // Throws, naming the file and the line.
  [[noreturn]] void reject(const Line& line, std::string_view cause,
                           ErrorKind kind = ErrorKind::bad_file) const;

 private:
  std::string_view rest_;
  std::string_view file_name_;
  std::size_t lines_read_ = 0;
};

}  // namespace daedal::text

// File names that stand for one file a frame, or one a model.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace daedal::app {

// A file name in which {frame}, {frame:DIGITS} and {model} expand. Other braces stay as they are.
class FilePattern {
 public:
  // Throws `UsageError` for an empty name or a malformed {frame}.
  explicit FilePattern(std::string_view pattern);

  // Whether each frame gets a file of its own.
  [[nodiscard]] bool is_numbered() const { return is_numbered_; }
  // In lower case, with its dot; empty if there is none.
  [[nodiscard]] std::string extension() const;
  // Whether it is "-", or a device such as /dev/stdout, whose name tells no format.
  [[nodiscard]] bool is_stream() const;
  // Whether it is "-" or another name of standard output.
  [[nodiscard]] bool is_standard_output() const;
  [[nodiscard]] std::filesystem::path expand(int frame, std::string_view model) const;

 private:
  std::string pattern_;
  bool is_numbered_;
};

}  // namespace daedal::app

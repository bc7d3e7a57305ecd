// File names that stand for one file a frame, or one a model.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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

// What {model} stands for, given an input file.
std::string model_name(const std::filesystem::path& file);
std::vector<std::string> model_names(std::span<const std::filesystem::path> files);

}  // namespace daedal::app

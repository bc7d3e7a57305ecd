// Names of results: the pattern that --output takes, "-", and names that the program picks.
#pragma once

#include <filesystem>
#include <string_view>

#include "file_pattern.hpp"

namespace daedal::app {

enum class OutputFormat { png, jpeg, mp4, gif };

// The name of a picture, of numbered pictures or of a video.
class OutputName : public FilePattern {
 public:
  // Throws `UsageError` for an unknown extension or a malformed {frame}.
  explicit OutputName(std::string_view pattern);

  [[nodiscard]] OutputFormat format() const { return format_; }
  [[nodiscard]] bool is_video() const {
    return format_ == OutputFormat::mp4 || format_ == OutputFormat::gif;
  }

 private:
  OutputFormat format_;
};

// Writes a file whole or not at all; "-" is standard output.
void write_result(const std::filesystem::path& path, std::string_view bytes);

// The first of daedal-COMMAND.png, daedal-COMMAND-2.png and so on that the current folder lacks.
std::filesystem::path unused_picture_name(std::string_view command);

}  // namespace daedal::app

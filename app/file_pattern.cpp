// Expanding the fields in a file name.
#include "file_pattern.hpp"

#include <fmt/core.h>

#include "command.hpp"
#include "text/text_file.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

constexpr std::string_view model_field = "{model}";
constexpr std::string_view frame_field = "{frame}";
constexpr std::string_view padded_frame_start = "{frame:";

// Takes "{frame:DIGITS}" off the front of `text`, and returns DIGITS.
int take_padded_frame(std::string_view& text) {
  constexpr int max_digits = 20;
  text.remove_prefix(padded_frame_start.size());
  const std::size_t brace = text.find('}');
  const std::string_view digits = brace == std::string_view::npos ? "" : text.substr(0, brace);
  try {
    const int count = parse_integer(digits, 1, max_digits);
    text.remove_prefix(brace + 1);
    return count;
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("in {{frame:DIGITS}}, {}", error.what()));
  }
}

}  // namespace

FilePattern::FilePattern(std::string_view pattern)
    : pattern_(parse_path(pattern).string()), is_numbered_(expand(0, "") != expand(1, "")) {}

std::string FilePattern::extension() const {
  return text::in_lower_case(std::filesystem::path(pattern_).extension().string());
}

bool FilePattern::is_stream() const {
  return is_standard_output() || (pattern_.starts_with("/dev/") && extension().empty());
}

bool FilePattern::is_standard_output() const {
  return pattern_ == "-" || pattern_ == "/dev/stdout" || pattern_ == "/dev/fd/1" ||
         pattern_ == "/proc/self/fd/1";
}

std::filesystem::path FilePattern::expand(int frame, std::string_view model) const {
  std::string name;
  for (std::string_view rest = pattern_; !rest.empty();) {
    if (rest.starts_with(model_field)) {
      name += model;
      rest.remove_prefix(model_field.size());
    } else if (rest.starts_with(frame_field)) {
      name += std::to_string(frame);
      rest.remove_prefix(frame_field.size());
    } else if (rest.starts_with(padded_frame_start)) {
      name += fmt::format("{:0{}}", frame, take_padded_frame(rest));
    } else {
      name += rest.front();
      rest.remove_prefix(1);
    }
  }
  return name;
}

std::string model_name(const std::filesystem::path& file) { return file.stem().string(); }

std::vector<std::string> model_names(std::span<const std::filesystem::path> files) {
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const std::filesystem::path& file : files) names.push_back(model_name(file));
  return names;
}

}  // namespace daedal::app

// Expanding output patterns, and telling formats from names.
#include "output_name.hpp"

#include <fmt/core.h>

#include <cctype>
#include <daedal/file.hpp>

#include "command.hpp"
#include "platform/console.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

constexpr std::string_view model_field = "{model}";
constexpr std::string_view frame_field = "{frame}";
constexpr std::string_view padded_frame_start = "{frame:";

OutputFormat format_of(std::string_view name) {
  std::string extension = std::filesystem::path(name).extension().string();
  if (name == "-" || (name.starts_with("/dev/") && extension.empty())) return OutputFormat::png;
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (extension == ".png") return OutputFormat::png;
  if (extension == ".jpg" || extension == ".jpeg") return OutputFormat::jpeg;
  if (extension == ".mp4") return OutputFormat::mp4;
  if (extension == ".gif") return OutputFormat::gif;
  throw UsageError("expected a name that ends in .png, .jpg, .mp4 or .gif, or else -");
}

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

OutputName::OutputName(std::string_view pattern) : pattern_(pattern), format_(format_of(pattern)) {
  if (is_numbered() && is_video()) throw UsageError("a video is one file, so it takes no {frame}");
}

bool OutputName::is_numbered() const { return expand(0, "") != expand(1, ""); }

std::filesystem::path OutputName::expand(int frame, std::string_view model) const {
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

void write_result(const std::filesystem::path& path, std::string_view bytes) {
  if (path == "-") {
    write_standard_output(bytes);
  } else {
    write_file(path, bytes);
  }
}

std::filesystem::path unused_picture_name(std::string_view command) {
  std::filesystem::path name = fmt::format("daedal-{}.png", command);
  for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(name)); ++number) {
    name = fmt::format("daedal-{}-{}.png", command, number);
  }
  return name;
}

}  // namespace daedal::app

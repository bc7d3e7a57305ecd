// Telling formats from names, and writing results.
#include "output_name.hpp"

#include <fmt/core.h>

#include <daedal/files.hpp>

#include "command.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

OutputFormat format_of(const FilePattern& name) {
  const std::string extension = name.extension();
  if (extension == ".png" || name.is_stream()) return OutputFormat::png;
  if (extension == ".jpg" || extension == ".jpeg") return OutputFormat::jpeg;
  if (extension == ".mp4") return OutputFormat::mp4;
  if (extension == ".gif") return OutputFormat::gif;
  throw UsageError("expected a name that ends in .png, .jpg, .mp4 or .gif, or else -");
}

}  // namespace

OutputName::OutputName(std::string_view pattern) : FilePattern(pattern), format_(format_of(*this)) {
  if (is_numbered() && is_video()) throw UsageError("a video is one file, so it takes no {frame}");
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

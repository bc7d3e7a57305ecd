#include "support/support.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <string>

namespace daedal {

void PrintTo(const Pixel& pixel, std::ostream* out) {
  *out << fmt::format("({}, {}, {}, {})", pixel.r, pixel.g, pixel.b, pixel.a);
}

void PrintTo(const Image& image, std::ostream* out) {
  *out << fmt::format("a {}x{} image", image.size().width, image.size().height);
}

}  // namespace daedal

namespace daedal::test {

TemporaryFolder::TemporaryFolder() {
  std::string name = (std::filesystem::temp_directory_path() / "daedal-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw Error(ErrorKind::io, "cannot make " + name);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::optional<std::filesystem::path> data_folder() {
  const char* folder = std::getenv("DAEDAL_TEST_DATA");
  if (folder == nullptr || *folder == '\0') return std::nullopt;
  return folder;
}

testing::AssertionResult fails_with(ErrorKind kind, std::string_view words,
                                    const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    if (error.kind() == kind && std::string_view(error.what()).find(words) != std::string::npos) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "it threw kind " << static_cast<int>(error.kind()) << ": " << error.what();
  }
  return testing::AssertionFailure() << "it threw nothing";
}

}  // namespace daedal::test

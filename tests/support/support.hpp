// What tests of every part share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <daedal/error.hpp>
#include <daedal/image.hpp>
#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <string_view>

namespace daedal {

// GoogleTest finds these by name.
void PrintTo(const Pixel& pixel, std::ostream* out);  // NOLINT(readability-identifier-naming)
void PrintTo(const Image& image, std::ostream* out);  // NOLINT(readability-identifier-naming)

}  // namespace daedal

namespace daedal::test {

// A new, empty folder that goes away with everything in it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

// The folder of outside test files that DAEDAL_TEST_DATA names. Without one, skip the test.
std::optional<std::filesystem::path> data_folder();

// Succeeds if `action` throws an `Error` of this kind whose message holds `words`.
testing::AssertionResult fails_with(ErrorKind kind, std::string_view words,
                                    const std::function<void()>& action);

}  // namespace daedal::test

// Reading model files in tests, and comparing what they hold.
#pragma once

#include <cstring>
#include <string>
#include <vector>

#include "assets/models/model_file.hpp"
#include "support/support.hpp"

namespace daedal::test {

// A folder to write models in, and a reader that keeps its warnings.
class ModelReading : public testing::Test {
 protected:
  ModelFile read_path(const std::filesystem::path& path);
  // Writes `bytes` to a file of this name, and reads that.
  ModelFile read(std::string_view bytes, const std::string& name = "model.gltf");
  void write(const std::filesystem::path& name, std::string_view bytes) const;
  testing::AssertionResult refuses(std::string_view bytes, std::string_view words,
                                   ErrorKind kind = ErrorKind::bad_file,
                                   const std::string& name = "model.gltf");

  TemporaryFolder folder;
  ModelOptions options;
  ThreadPool threads{2};
  std::vector<std::string> warnings;
};

template <typename Value>
std::string raw_bytes(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

// `text` with its first `old` changed, which must be there.
std::string replaced(std::string text, std::string_view old, std::string_view replacement);

// Expects the same of everything that the nodes and clips reach, however it is numbered.
void expect_same_model(const ModelFile& actual, const ModelFile& expected);

// Expects what `ModelFile` promises: positions in range, and arrays that fit each other.
void expect_sound_model(const ModelFile& model);

}  // namespace daedal::test

// What a reader gives the fuzzer. To add one: define its function in a file of its own, list that
// here, in main.cpp and in CMakeLists.txt, and name the reader's sources in cmake/fuzz.cmake.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::fuzz {

struct Reader {
  // Small files, all of which `read` must accept.
  std::vector<std::string> seeds{};
  // The format's words, for the fuzzer to insert.
  std::vector<std::string> words{};
  // Reads any bytes, and uses what they hold. It may throw `daedal::Error`, and nothing else.
  std::function<void(std::string_view bytes)> read{};
};

Reader effect_reader();
Reader gltf_reader();
Reader heightmap_reader();
Reader image_reader();
Reader map_reader();
Reader maze_reader();
Reader mouse_reader();
Reader pack_reader();
Reader scenario_reader();
Reader translation_reader();

// Unless a promise holds, ends the run as a crash does.
void require(bool holds, std::string_view promise);

// A folder that is this process's own, and goes when that ends well.
const std::filesystem::path& scratch_folder();
// Writes a file there, for a reader that takes a path.
std::filesystem::path scratch_file(std::string_view name, std::string_view bytes);

}  // namespace daedal::fuzz

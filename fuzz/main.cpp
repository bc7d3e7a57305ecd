// daedal-fuzz --reader=NAME [--unguided] [LIBFUZZER OPTION...] [FOLDER... | FILE...]
// libFuzzer has `main`, and calls the functions at the end of this file.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <daedal/error.hpp>
#include <span>

#include "mutation.hpp"
#include "reader.hpp"

namespace daedal::fuzz {
namespace {

struct NamedReader {
  std::string_view name;
  Reader (*make)();
};

constexpr std::array readers{
    NamedReader{"effect", effect_reader},
    NamedReader{"gltf", gltf_reader},
    NamedReader{"heightmap", heightmap_reader},
    NamedReader{"image", image_reader},
    NamedReader{"map", map_reader},
    NamedReader{"maze", maze_reader},
    NamedReader{"mouse", mouse_reader},
    NamedReader{"pack", pack_reader},
    NamedReader{"scenario", scenario_reader},
    NamedReader{"translation", translation_reader},
};

// libFuzzer's callbacks can reach nothing but a global.
Reader chosen;
// Only seeds are kept for further changes. What is tried then does not depend on coverage, which
// addresses and temporary names can alter.
bool is_unguided = false;

Reader reader_named_in(std::span<char*> arguments) {
  for (const std::string_view argument : arguments) {
    if (argument == "--list") {
      for (const NamedReader& reader : readers) fmt::print("{}\n", reader.name);
      std::exit(0);
    }
    for (const NamedReader& reader : readers) {
      if (argument == fmt::format("--reader={}", reader.name)) return reader.make();
    }
  }
  fmt::print(stderr, "daedal-fuzz: give --reader=NAME, with a name that --list prints\n");
  std::exit(2);
}

// A seed that is refused would leave the fuzzer at the reader's door, and the run would still pass.
std::string seeds_option() {
  std::string files;
  for (std::size_t number = 0; number < chosen.seeds.size(); ++number) {
    try {
      chosen.read(chosen.seeds[number]);
    } catch (const Error& error) {
      require(false, fmt::format("seed {} is accepted: {}", number, error.what()));
    }
    files += number == 0 ? "" : ",";
    files += scratch_file(fmt::format("seed-{}", number), chosen.seeds[number]).string();
  }
  return "-seed_inputs=" + files;
}

std::string dictionary_option() {
  std::string lines = "\"\\xEF\\xBB\\xBF\"\n";
  for (const std::string& word : chosen.words) {
    lines += '"';
    for (const unsigned char byte : word) lines += fmt::format("\\x{:02X}", byte);
    lines += "\"\n";
  }
  return "-dict=" + scratch_file("words", lines).string();
}

// A change may give a seed again, which must not be kept twice.
bool may_keep(std::string_view input) {
  return !is_unguided || std::erase(chosen.seeds, input) > 0;
}

// Chooses the reader, and puts its options before the user's, which then win.
std::span<char*> prepared(std::span<char*> arguments) {
  chosen = reader_named_in(arguments);
  is_unguided = std::ranges::count(arguments, std::string_view("--unguided")) > 0;
  static std::array<std::string, 4> options{seeds_option(), dictionary_option(), "-max_len=8192",
                                            "-timeout=60"};
  static std::vector<char*> all{arguments.front()};
  for (std::string& option : options) all.push_back(option.data());
  all.insert(all.end(), arguments.begin() + 1, arguments.end());
  return all;
}

}  // namespace
}  // namespace daedal::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t max_size);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span<char*> arguments = daedal::fuzz::prepared({*argv, *argv + *argc});
  *argc = static_cast<int>(arguments.size());
  *argv = arguments.data();
  return 0;
}

int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    daedal::fuzz::chosen.read({bytes, size});
  } catch (const daedal::Error& error) {
    daedal::fuzz::require(*error.what() != '\0', "an error has a message");
  }
  return daedal::fuzz::may_keep({bytes, size}) ? 0 : -1;
}

std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
  const std::optional<std::string> text = daedal::fuzz::mutated_as_text({bytes, size}, seed);
  if (!text || text->size() > max_size) return LLVMFuzzerMutate(bytes, size, max_size);
  return text->copy(bytes, max_size);
}
}
// NOLINTEND(readability-identifier-naming)

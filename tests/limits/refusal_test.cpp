// Past a limit, a reader refuses within the memory that docs/limits.md promises.
#include <daedal/engine.hpp>
#include <daedal/files.hpp>
#include <daedal/heightmap.hpp>
#include <daedal/path.hpp>

#include "assets/image_files.hpp"
#include "platform/isolation.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t megabyte = 1'000'000;

std::string times(std::size_t count, std::string_view text) {
  std::string all(text);
  while (all.size() < count * text.size()) all += all;
  all.resize(count * text.size());
  return all;
}

class Refusal : public testing::Test {
 protected:
  // After `start` the file is a hole, which takes no time to write.
  fs::path file(const std::string& name, std::string_view start, std::size_t length = 0) {
    write_file(folder_ / name, start);
    if (length > 0) fs::resize_file(folder_ / name, length);
    return folder_ / name;
  }

  // `load` runs in a copy of the process, where allocations fail past the memory given.
  static void expect_limit(std::string_view words, const std::function<void()>& load,
                           std::size_t megabytes = 200) {
    const IsolatedResult result = run_isolated(
        {.memory_bytes = megabytes * megabyte, .processor_seconds = 100},
        [&] { return std::string(fails_with(ErrorKind::limit, words, load).message()); });
    EXPECT_EQ(result.end, IsolatedEnd::returned) << words << ": it ran out of memory";
    EXPECT_EQ(result.bytes, "");
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Refusal, OfALongFileReadsNoneOfIt) {
  const fs::path path = file("long", "a", 5000 * megabyte);
  const path::Map map(maze::Maze({2, 2}));
  Engine engine({.backend = Backend::native, .threads = 1});
  const auto expect_too_long = [](const auto& load) {
    expect_limit("larger than the limit", load);
  };
  expect_too_long([&] { maze::Maze::load(path); });
  expect_too_long([&] { path::Map::load(path); });
  expect_too_long([&] { path::load_scenario(path, map); });
  expect_too_long([&] { terrain::Heightmap::load(path); });
  expect_too_long([&] { Image::load(path); });
  expect_too_long([&] { engine.load_environment_map(path); });
  expect_too_long([&] { engine.load_effect(path); });
  expect_too_long([&] { engine.load_model(path); });
}

TEST_F(Refusal, OfALargeGridNeedsOnlyItsFirstRows) {
  const auto large = [&](const std::string& start) { return file("grid", start, 300 * megabyte); };
  const std::string wall = times(4097, "o---") + "o\n";
  expect_limit("4096 cells wide", [&] { maze::Maze::load(large(times(100, wall))); });
  expect_limit("4096 cells wide", [&] { path::Map::load(large(times(100, wall))); });
  expect_limit("from 0 to 4095",
               [&] { maze::Maze::load(large(times(99999, "0 4096 1 1 1 1\n"))); });
  const std::string header = "type octile\nheight 17000\nwidth 17000\nmap\n";
  expect_limit("17000x17000", [&] { path::Map::load(large(header + times(megabyte, "."))); });
}

TEST_F(Refusal, OfALargePictureNeedsOnlyItsHeader) {
  constexpr Size size{20000, 20000};
  Engine engine({.backend = Backend::native, .threads = 1});
  for (const std::string& header : {png_file({.size = size}), bmp_file(size, 8, {}, {})}) {
    const fs::path path = file("picture", header, 400 * megabyte);
    expect_limit("20000x20000", [&] { Image::load(path); });
    expect_limit("20000x20000", [&] { terrain::Heightmap::load(path); });
    expect_limit("20000x20000", [&] { engine.load_texture(path); });
    expect_limit("20000x20000", [&] { engine.load_environment_map(path); });
  }
  const fs::path panorama = file("sky.hdr", "#?RADIANCE\n\n-Y 10000 +X 20000\n", 800 * megabyte);
  expect_limit("20000x10000", [&] { engine.load_environment_map(panorama); });
  const fs::path raw = file("land.r16", {}, std::size_t{2} * 16386 * 16386);
  expect_limit("16386x16386", [&] { terrain::Heightmap::load(raw); });
}

TEST_F(Refusal, OfATallMazeMakesNoCopyOfItsText) {
  const std::string rows = times(500, "o---") + "o\r\n|" + times(500, "   |") + "\r\n";
  const std::string text = "\xEF\xBB\xBF" + times(4098, rows);
  const auto parse = [&] { maze::Maze::decode(text); };
  expect_limit("4096 cells high", parse, text.size() / megabyte / 2);
}

TEST_F(Refusal, OfTooManyTabsComesBeforeTheyAreSpaces) {
  const std::string tabs(120 * megabyte, '\t');
  expect_limit("with 8 spaces for each tab", [&] { maze::Maze::decode(tabs); });
}

TEST_F(Refusal, OfTooManyNodesComesBeforeAnyIsMade) {
  Engine engine({.backend = Backend::native, .threads = 1});
  const auto expect_too_many = [&](std::string_view words, const std::string& members) {
    const fs::path path = file("model", R"({"asset":{"version":"2.0"},)" + members + "}");
    expect_limit(
        words, [&] { engine.load_model(path); }, 60);
  };
  expect_too_many("nodes: there are more than the limit of 1048576",
                  R"("nodes":[)" + times(1 << 20, "{},") + "{}]");
  // The name makes the file long enough to be allowed the memory.
  expect_too_many("the instances exceed the limit of 1048576",
                  R"("accessors":[{"type":"VEC3","componentType":5126,"count":1048576}],
      "meshes":[{"primitives":[]}],"nodes":[{"mesh":0,"name":")" +
                      times(2 * megabyte, "a") +
                      R"(","extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":0}}}}])");
}

TEST_F(Refusal, OfASmallModelThatGrowsStepByStepComesEarly) {
  // Each attribute is 48 MB of zeros.
  const fs::path path = file("model", R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0}],
      "accessors":[{"type":"VEC3","componentType":5126,"count":4000000}],
      "meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":0},
        "targets":[{"POSITION":0,"NORMAL":0},{"POSITION":0,"NORMAL":0}]}]}]})");
  Engine engine({.backend = Backend::native, .threads = 1});
  expect_limit("the model expands beyond", [&] { engine.load_model(path); });
}

}  // namespace
}  // namespace daedal::test

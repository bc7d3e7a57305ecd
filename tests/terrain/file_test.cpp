// Heightmap files, whole and damaged.
#include <algorithm>

#include "assets/image_files.hpp"
#include "terrain/lands.hpp"

namespace daedal::terrain {
namespace {

using test::bytes_of;
using test::fails_with;
using test::png_file;
using testing::ElementsAre;

const HeightmapOptions as_stored{.height_range = Range{0, 65535}};

std::vector<float> heights_in(std::string_view bytes, std::string_view name,
                              const HeightmapOptions& options = as_stored) {
  const Heightmap land = Heightmap::decode(bytes, name, options);
  return {land.heights().begin(), land.heights().end()};
}

std::string deep_png() {
  return png_file(
      {.size = {2, 2}, .bit_depth = 16, .rows = bytes_of({0, 0, 1, 1, 0, 0, 128, 3, 255, 255})});
}

TEST(HeightmapFiles, APngKeepsAllItsBitsHoweverItIsStored) {
  const auto expected = ElementsAre(1, 256, 32771, 65535);
  EXPECT_THAT(heights_in(deep_png(), "misnamed.hgt"), expected);
  const std::string passes = bytes_of({0, 0, 1, 0, 1, 0, 0, 128, 3, 255, 255});
  EXPECT_THAT(
      heights_in(png_file({.size = {2, 2}, .bit_depth = 16, .interlaced = true, .rows = passes}),
                 "a"),
      expected);

  const auto eight_bits = ElementsAre(0, 257, 514, 65535);
  EXPECT_THAT(heights_in(png_file({.size = {2, 2}, .rows = bytes_of({0, 0, 1, 0, 2, 255})}), "a"),
              eight_bits);
  Image colors({2, 2});
  std::ranges::copy(std::vector<Pixel>{{0, 0, 0}, {3, 0, 0}, {2, 2, 2, 9}, {255, 255, 255}},
                    colors.pixels().begin());
  EXPECT_THAT(heights_in(colors.encode(ImageFormat::png), "a"), eight_bits);
  const std::string grey_tga = test::tga_file({2, 2}, 3, 8, 32, bytes_of({0, 1, 2, 255}));
  EXPECT_THAT(heights_in(grey_tga, "a"), eight_bits);
}

TEST(HeightmapFiles, APngMayBeOnePixelWiderThanAnImage) {
  const auto file = [](int width) {
    return png_file({.size = {width, 2}, .rows = std::string(std::size_t(2) * (width + 1), '\0')});
  };
  EXPECT_EQ(Heightmap::decode(file(16385), "a.png").size(), (Size{16385, 2}));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "16385", [&] { heights_in(file(16386), "a.png"); }));
}

TEST(HeightmapFiles, ARawFileIsSquareAndLittleEndianUnlessToldOtherwise) {
  const std::string bytes = bytes_of({1, 0, 0, 1, 2, 0, 255, 255});
  EXPECT_THAT(heights_in(bytes, "A.R16"), ElementsAre(1, 256, 2, 65535));
  HeightmapOptions options = as_stored;
  options.big_endian = true;
  options.size = {3, 2};
  EXPECT_THAT(heights_in(bytes + bytes_of({0, 7, 0, 8}), "a.raw", options),
              ElementsAre(256, 1, 512, 65535, 7, 8));
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "a.raw: 8 bytes are not 3x2",
                         [&] { heights_in(bytes, "a.raw", options); }));
  EXPECT_EQ(Heightmap::decode(bytes, "a.raw").bounds().max, glm::vec3(30, 3, 30));
}

TEST(HeightmapFiles, ATileHasSignedHeightsNoVoidsAndTheSpacingOfItsLatitude) {
  std::string bytes(std::size_t{2} * 1201 * 1201, '\0');
  bytes.replace(0, 4, bytes_of({0x12, 0x34, 0xFF, 0xF6}));
  bytes.replace(20, 2, bytes_of({0x80, 0}));
  const Heightmap land = Heightmap::decode(bytes, "n10e010/s61w070.SRTMGL3.HGT");
  EXPECT_EQ(land.heights()[0], 0x1234);
  EXPECT_EQ(land.heights()[1], -10);
  EXPECT_EQ(land.heights()[10], 0);
  // At 60.5 degrees, from the series for a degree's length.
  EXPECT_NEAR(land.bounds().max.x, 54956, 2);
  EXPECT_NEAR(land.bounds().max.z, 111421, 2);
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "hills.hgt: the name does not say where",
                         [&] { Heightmap::decode(bytes, "hills.hgt"); }));
  // Even where what is left is a square.
  bytes.resize(std::size_t{2} * 1200 * 1200);
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "truncated",
                         [&] { Heightmap::decode(bytes, "N42E001.hgt"); }));
}

TEST(HeightmapFiles, EveryTruncationIsRefusedByName) {
  for (const auto& file : {std::pair(deep_png(), "cut.png"),
                           std::pair(bytes_of({1, 2, 3, 4, 5, 6, 7, 8}), "cut.raw")}) {
    for (std::size_t length = 0; length < file.first.size(); ++length) {
      EXPECT_TRUE(fails_with(ErrorKind::bad_file, file.second, [&] {
        heights_in(file.first.substr(0, length), file.second);
      })) << length;
    }
  }
}

TEST(HeightmapFiles, OtherFormatsAreToldWhatToDo) {
  const auto says = [](std::string_view words, const std::string& bytes, std::string_view name) {
    return fails_with(ErrorKind::bad_file, words, [&] { Heightmap::decode(bytes, name); });
  };
  EXPECT_TRUE(says("unpack it", bytes_of({'P', 'K', 3, 4, 0, 0}), "N42E001.hgt.zip"));
  EXPECT_TRUE(says("convert it", bytes_of({'I', 'I', '*', 0, 8, 0}), "dem.tif"));
  EXPECT_TRUE(says(".hgt, .raw or .r16", "ncols 4\nnrows 4\n", "dem.asc"));
}

TEST(HeightmapFiles, MontBlancIsAsHighAsItShouldBe) {
  const auto data = test::data_folder();
  if (!data) GTEST_SKIP() << "needs DAEDAL_TEST_DATA";
  const Heightmap land = Heightmap::load(*data / "terrain/alps-montblanc.png",
                                         {.spacing = 93, .height_range = Range{454, 4810}});
  EXPECT_EQ(land.size(), (Size{647, 647}));
  EXPECT_NEAR(land.bounds().min.y, 454, 1);
  EXPECT_NEAR(land.bounds().max.y, 4810, 1);
}

}  // namespace
}  // namespace daedal::terrain

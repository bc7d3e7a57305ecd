// Images, and their files in every format: sound, truncated and damaged.
#include <cmath>
#include <daedal/comparison.hpp>
#include <daedal/files.hpp>
#include <daedal/image.hpp>
#include <limits>
#include <vector>

#include "assets/image_files.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using Pixels = std::vector<Pixel>;

constexpr Pixel black{0, 0, 0};
constexpr Pixel white{255, 255, 255};
constexpr Pixel red{255, 0, 0};
constexpr Pixel blue{0, 0, 255};

Pixels decoded(const std::string& file) {
  const Image image = Image::decode(file);
  return {image.pixels().begin(), image.pixels().end()};
}

Pixels decoded_png(const PngParts& parts) { return decoded(png_file(parts)); }

Image gradient(Size size) {
  Image image(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      image.at(x, y) = {static_cast<std::uint8_t>(3 * x), static_cast<std::uint8_t>(5 * y), 200};
    }
  }
  return image;
}

// Some are longer than the decoders' look-ahead, and some shorter.
std::vector<std::string> one_file_of_each_kind() {
  return {
      gradient({9, 7}).encode(ImageFormat::png),
      png_file({.color_type = 3, .palette = "abcdef", .rows = bytes_of({0, 1, 0})}),
      gradient({19, 17}).encode(ImageFormat::jpeg),
      jpeg_file({.top_left_block = "abc", .progressive = true, .orientation = 6}),
      bmp_file({9, 7}, 24, "", std::string(196, 'x')),
      bmp_file({2, 1}, 8, "abcdefgh", bytes_of({1, 0, 0, 0})),
      tga_file({32, 3}, 2, 32, 8, std::string(384, 'x')),
      tga_file({3, 1}, 10, 24, 0, bytes_of({0x81, 1, 2, 3, 0, 4, 5, 6})),
  };
}

TEST(Image, SidesMustLieWithinTheLimits) {
  EXPECT_EQ(Image({max_image_side, 1}, red).at(max_image_side - 1, 0), red);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "0x5", [] { const Image image({0, 5}); }));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "1x16385", [] { const Image image({1, 16385}); }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "no pixels",
                         [] { static_cast<void>(Image().encode(ImageFormat::png)); }));
}

TEST(Image, PsnrFollowsItsDefinition) {
  const Image grey({4, 3}, {100, 100, 100});
  EXPECT_TRUE(std::isinf(psnr(grey, grey)));
  EXPECT_NEAR(psnr(grey, Image({4, 3}, {101, 99, 101})), 20 * std::log10(255.0), 1e-9);
  EXPECT_EQ(psnr(Image({1, 1}, black), Image({1, 1}, white)), 0.0);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "3x4", [&] { psnr(grey, Image({3, 4})); }));
}

TEST(Image, TheNameChoosesTheFormatWrittenAndTheContentTheOneRead) {
  const TemporaryFolder folder;
  const Image image = gradient({33, 21});
  image.save(folder / "a.PNG");
  image.save(folder / "b.jpeg");
  EXPECT_THAT(read_file(folder / "b.jpeg", 100'000), testing::StartsWith("\xFF\xD8"));
  EXPECT_GT(psnr(Image::load(folder / "b.jpeg"), image), 40.0);
  std::filesystem::rename(folder / "a.PNG", folder / "a.jpg");
  EXPECT_EQ(Image::load(folder / "a.jpg"), image);
  EXPECT_TRUE(
      fails_with(ErrorKind::invalid_argument, "c.tif", [&] { image.save(folder / "c.tif"); }));
}

TEST(Png, HasAlphaOnlyWhereItIsNeeded) {
  constexpr std::size_t color_type_offset = 25;
  Image image = gradient({5, 3});
  EXPECT_EQ(image.encode(ImageFormat::png)[color_type_offset], 2);
  image.at(4, 2).a = 254;
  EXPECT_EQ(image.encode(ImageFormat::png)[color_type_offset], 6);
  EXPECT_EQ(Image::decode(image.encode(ImageFormat::png)), image);
}

TEST(Png, GreysOfEveryDepthSpanBlackToWhite) {
  const Pixels expected{black, white};
  EXPECT_EQ(decoded_png({.bit_depth = 1, .rows = bytes_of({0, 0x40})}), expected);
  EXPECT_EQ(decoded_png({.bit_depth = 2, .rows = bytes_of({0, 0x30})}), expected);
  EXPECT_EQ(decoded_png({.bit_depth = 4, .rows = bytes_of({0, 0x0F})}), expected);
  EXPECT_EQ(decoded_png({.bit_depth = 8, .rows = bytes_of({0, 0, 255})}), expected);
  EXPECT_EQ(decoded_png({.bit_depth = 16, .rows = bytes_of({0, 0, 0, 255, 255})}), expected);
}

TEST(Png, EveryColourTypeBecomesRgba) {
  EXPECT_EQ(decoded_png({.color_type = 2, .rows = bytes_of({0, 255, 0, 0, 0, 0, 255})}),
            (Pixels{red, blue}));
  EXPECT_EQ(decoded_png({.color_type = 4, .rows = bytes_of({0, 1, 2, 3, 4})}),
            (Pixels{{1, 1, 1, 2}, {3, 3, 3, 4}}));
  EXPECT_EQ(decoded_png({.size = {1, 1},
                         .bit_depth = 16,
                         .color_type = 6,
                         .rows = bytes_of({0, 1, 1, 2, 2, 3, 3, 4, 4})}),
            (Pixels{{1, 2, 3, 4}}));
}

TEST(Png, TheTransparencyChunkGivesAlpha) {
  EXPECT_EQ(decoded_png({.bit_depth = 4,
                         .color_type = 3,
                         .palette = bytes_of({255, 0, 0, 0, 0, 255}),
                         .transparency = bytes_of({9}),
                         .rows = bytes_of({0, 0x10})}),
            (Pixels{blue, {255, 0, 0, 9}}));
  EXPECT_EQ(decoded_png({.transparency = bytes_of({0, 7}), .rows = bytes_of({0, 7, 255})}),
            (Pixels{{7, 7, 7, 0}, white}));
}

TEST(Png, InterlacedPassesFallIntoPlace) {
  EXPECT_EQ(
      decoded_png({.size = {2, 2}, .interlaced = true, .rows = bytes_of({0, 1, 0, 2, 0, 3, 4})}),
      (Pixels{{1, 1, 1}, {2, 2, 2}, {3, 3, 3}, {4, 4, 4}}));
}

TEST(Png, ABadChecksumIsAnError) {
  std::string file = gradient({9, 7}).encode(ImageFormat::png);
  constexpr std::size_t end_chunk_length = 12;
  file[file.size() - end_chunk_length - 1] ^= 1;
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "checksum", [&] { Image::decode(file); }));
}

TEST(Jpeg, GreyProgressiveAndCmykBecomeRgba) {
  const auto agrees = [](std::initializer_list<int> samples, bool progressive, Pixel expected) {
    const std::string file = jpeg_file(
        {.size = {8, 8}, .top_left_block = bytes_of(samples), .progressive = progressive});
    const Image image = Image::decode(file);
    return psnr(image, Image({8, 8}, expected)) > 45.0 && image.at(0, 0).a == 255;
  };
  EXPECT_TRUE(agrees({90}, false, {90, 90, 90}));
  EXPECT_TRUE(agrees({200, 100, 50}, true, {200, 100, 50}));
  EXPECT_TRUE(agrees({255, 100, 0, 128}, false, {128, 50, 0}));
}

TEST(Jpeg, ExifOrientationTurnsThePictureUpright) {
  // Where the stored top left corner of a 24x16 picture shows, by Exif's table.
  const std::vector<std::pair<int, int>> corners{{0, 0}, {23, 0}, {23, 15}, {0, 15},
                                                 {0, 0}, {15, 0}, {15, 23}, {0, 23}};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    const Image image = Image::decode(jpeg_file({.size = {24, 16},
                                                 .top_left_block = "\xFF",
                                                 .orientation = orientation,
                                                 .big_endian_exif = orientation % 2 == 0}));
    ASSERT_EQ(image.size(), orientation <= 4 ? Size({24, 16}) : Size({16, 24}));
    const auto [x, y] = corners[orientation - 1];
    EXPECT_EQ(image.at(x, y), white) << "orientation " << orientation;
  }
}

TEST(Bmp, RowsRunEitherWayAndPalettesApply) {
  const std::string rows = bytes_of({0, 0, 255, 0, 255, 0, 0, 0});
  EXPECT_EQ(decoded(bmp_file({1, 2}, 24, "", rows)), (Pixels{blue, red}));
  EXPECT_EQ(decoded(bmp_file({1, -2}, 24, "", rows)), (Pixels{red, blue}));
  EXPECT_EQ(decoded(bmp_file({2, 1}, 8, rows, bytes_of({1, 0, 0, 0}))), (Pixels{blue, red}));
}

TEST(Tga, RowsRunEitherWayAndRunsExpand) {
  const std::string rows = bytes_of({0, 0, 255, 255, 0, 0});
  EXPECT_EQ(decoded(tga_file({1, 2}, 2, 24, 0, rows)), (Pixels{blue, red}));
  EXPECT_EQ(decoded(tga_file({1, 2}, 2, 24, 32, rows)), (Pixels{red, blue}));
  EXPECT_EQ(decoded(tga_file({2, 1}, 10, 32, 8, bytes_of({0x81, 3, 2, 1, 4}))),
            (Pixels{{1, 2, 3, 4}, {1, 2, 3, 4}}));
  EXPECT_EQ(decoded(tga_file({1, 1}, 3, 8, 0, "\xFF")), Pixels{white});
}

TEST(Decoding, OtherContentIsRefusedByName) {
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "notes: not a PNG, JPEG, BMP or TGA",
                         [] { Image::decode("Some text, longer than any header.", "notes"); }));
}

TEST(Decoding, ClaimedSizesAreCheckedFirst) {
  const auto fails = [](ErrorKind kind, const char* words, const std::string& file) {
    return fails_with(kind, words, [&] { Image::decode(file); });
  };
  EXPECT_TRUE(fails(ErrorKind::limit, "16385x1", png_file({.size = {16385, 1}})));
  EXPECT_TRUE(fails(ErrorKind::limit, "1x16385", jpeg_file({{1, 16385}, "a"})));
  EXPECT_TRUE(fails(ErrorKind::limit, "65535x1", tga_file({65535, 1}, 2, 24, 0, "")));
  EXPECT_TRUE(fails(ErrorKind::limit, "1x2147483648",
                    bmp_file({1, std::numeric_limits<int>::min()}, 24, "", "")));
  EXPECT_TRUE(fails(ErrorKind::bad_file, "no pixels", bmp_file({-1, 1}, 24, "", "")));
  EXPECT_TRUE(fails(ErrorKind::bad_file, "truncated", png_file({.size = {16384, 16384}})));
  EXPECT_TRUE(fails(ErrorKind::bad_file, "truncated", tga_file({16384, 16384}, 10, 24, 0, "")));
}

TEST(Decoding, EveryTruncationIsAnError) {
  for (const std::string& file : one_file_of_each_kind()) {
    Image::decode(file);
    for (std::size_t length = 0; length < file.size(); ++length) {
      const std::vector<char> cut(file.data(), file.data() + length);  // No slack to read into.
      ASSERT_TRUE(fails_with(ErrorKind::bad_file, "cut.img: ",
                             [&] {
                               Image::decode({cut.data(), length}, "cut.img");
                             }))
          << length << " of " << file.size() << " bytes";
    }
  }
}

TEST(Decoding, AnyDamagedByteGivesAPictureOrANamedError) {
  for (const std::string& file : one_file_of_each_kind()) {
    for (std::size_t index = 0; index < file.size(); ++index) {
      for (const int flipped : {0x01, 0x80, 0xFF}) {
        std::string damaged = file;
        damaged[index] = static_cast<char>(damaged[index] ^ flipped);
        try {
          EXPECT_FALSE(Image::decode(damaged, "bad.img").pixels().empty());
        } catch (const Error& error) {
          EXPECT_THAT(error.what(), testing::StartsWith("bad.img: "));
        }
      }
    }
  }
}

}  // namespace
}  // namespace daedal::test

// Pictures in memory, and their files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace daedal {

class Files;

/// The longest side of an image, texture or target, in pixels.
inline constexpr int max_image_side = 16384;

/// A width and a height: in pixels, unless it says cells or samples.
struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;
};

/// Eight bits a channel, with straight alpha. In a picture that the engine draws, they are sRGB.
struct Pixel {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  bool operator==(const Pixel&) const = default;
};

/// The formats that an image can be written in.
enum class ImageFormat { png, jpeg };

/// Rows of pixels with no padding, row 0 on top.
class Image {
 public:
  /// An image with no pixels.
  Image() = default;
  /// Throws unless both sides are from 1 to `max_image_side`.
  explicit Image(Size size, Pixel fill = {});

  /// Reads a PNG, JPEG, BMP or TGA file, told apart by content.
  static Image load(const std::filesystem::path& path);
  /// The same through layers, such as an engine's.
  static Image load(const Files& files, const std::filesystem::path& name);
  /// The same from a file's bytes; errors call it `name`.
  static Image decode(std::string_view bytes, std::string_view name = "image");

  /// Writes a `.png`, `.jpg` or `.jpeg` file, whole or not at all.
  void save(const std::filesystem::path& path) const;
  /// The bytes of such a file. JPEG has no alpha. Throws for an image with no pixels.
  [[nodiscard]] std::string encode(ImageFormat format) const;

  /// In pixels.
  [[nodiscard]] Size size() const { return size_; }
  /// All of them, row after row.
  [[nodiscard]] std::span<Pixel> pixels() { return pixels_; }
  [[nodiscard]] std::span<const Pixel> pixels() const { return pixels_; }
  /// The pixel in column `x` of row `y`, which must lie in the image: that is not checked.
  [[nodiscard]] Pixel& at(int x, int y) { return pixels_[offset(x, y)]; }
  [[nodiscard]] const Pixel& at(int x, int y) const { return pixels_[offset(x, y)]; }

  bool operator==(const Image&) const = default;

 private:
  [[nodiscard]] std::size_t offset(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width) +
           static_cast<std::size_t>(x);
  }

  Size size_;
  std::vector<Pixel> pixels_;
};

}  // namespace daedal

// One font file, open for HarfBuzz to shape with and for FreeType to draw.
#pragma once

#include <cstdint>
#include <daedal/math.hpp>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "overlay/unicode.hpp"

// NOLINTBEGIN(readability-identifier-naming): the libraries' own names.
struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_font_t;
// NOLINTEND(readability-identifier-naming)

namespace daedal::overlay {

// Shaping counts in these, whatever the font and the size.
inline constexpr int units_per_em = 1 << 14;
// Glyphs are sized and shifted in FreeType's fractions of a pixel.
inline constexpr int subpixels = 64;

// A glyph's pixels, from the pen's place on the baseline, rightwards and downwards.
struct GlyphBox {
  glm::ivec2 corner{0};
  glm::ivec2 size{0};
};

class Font {
 public:
  // Throws `ErrorKind::bad_file` unless it is a TrueType or OpenType font with outlines.
  Font(std::string bytes, std::string_view name);
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  ~Font() = default;

  // Whether it has a glyph for each character that needs one.
  [[nodiscard]] bool covers(Characters characters) const;
  // In units above the baseline: halfway between the ascender and the descender.
  [[nodiscard]] int middle() const;
  [[nodiscard]] hb_font_t* shaper() const { return shaper_.get(); }

  // Replaces `mask` with a glyph's coverage, unhinted, at an em of `size` subpixels and `shift`
  // subpixels to the right. A damaged glyph is empty.
  GlyphBox rasterise(std::uint32_t glyph, int size, int shift, std::vector<std::uint8_t>& mask);

 private:
  std::string bytes_;  // Both libraries read them in place.
  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  FT_FaceRec_* face_ = nullptr;  // The library owns it.
  std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> shaper_;
};

}  // namespace daedal::overlay

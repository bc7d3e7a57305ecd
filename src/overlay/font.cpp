#include "overlay/font.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb.h>

#include <algorithm>
#include <new>
#include <span>
#include <utility>

#include "core/fail.hpp"

namespace daedal::overlay {
namespace {

// Real glyphs stay well within this many ems of the pen, and within this many square ems.
constexpr FT_Pos max_glyph_reach = 15;
constexpr FT_Pos max_glyph_area = 16;

FT_Library start_freetype() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  return library;
}

hb_font_t* create_shaper(std::string_view bytes) {
  hb_blob_t* blob = hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                   HB_MEMORY_MODE_READONLY, nullptr, nullptr);
  hb_face_t* face = hb_face_create(blob, 0);
  hb_font_t* font = hb_font_create(face);
  hb_face_destroy(face);
  hb_blob_destroy(blob);
  hb_font_set_scale(font, units_per_em, units_per_em);
  return font;
}

FT_BBox bounds_of_outline(const FT_Outline& outline) {
  FT_BBox box;
  FT_Outline_Get_CBox(&outline, &box);
  return box;
}

bool is_of_sane_size(const FT_Outline& outline, FT_Pos em) {
  const FT_BBox box = bounds_of_outline(outline);
  return std::max({-box.xMin, -box.yMin, box.xMax, box.yMax}) <= max_glyph_reach * em &&
         (box.xMax - box.xMin) * (box.yMax - box.yMin) <= max_glyph_area * em * em;
}

int pixel_at_or_before(FT_Pos place) { return static_cast<int>((place & -subpixels) / subpixels); }
int pixel_at_or_after(FT_Pos place) { return pixel_at_or_before(place + subpixels - 1); }

}  // namespace

Font::Font(std::string bytes, std::string_view name)
    : bytes_(std::move(bytes)),
      library_(start_freetype(), FT_Done_FreeType),
      shaper_(create_shaper(bytes_), hb_font_destroy) {
  // HarfBuzz comes first, so that FreeType's readers of other formats never see the file.
  if (hb_face_get_glyph_count(hb_font_get_face(shaper())) == 0 ||
      FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(bytes_.data()),
                         static_cast<FT_Long>(bytes_.size()), 0, &face_) != 0) {
    fail(ErrorKind::bad_file, "{}: it is damaged, or is not a TrueType or OpenType font", name);
  }
  if (!FT_IS_SCALABLE(face_) || face_->units_per_EM == 0) {
    fail(ErrorKind::bad_file, "{}: the font has no outlines", name);
  }
}

bool Font::covers(Characters characters) const {
  return std::ranges::all_of(characters, [this](Character character) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper(), character, &glyph) != 0 || !needs_glyph(character);
  });
}

int Font::middle() const {
  hb_font_extents_t extents{};
  hb_font_get_extents_for_direction(shaper(), HB_DIRECTION_LTR, &extents);
  return (extents.ascender + extents.descender) / 2;
}

GlyphBox Font::rasterise(std::uint32_t glyph, int size, int shift,
                         std::vector<std::uint8_t>& mask) {
  mask.clear();
  const FT_Pos em = face_->units_per_EM;
  FT_Outline& outline = face_->glyph->outline;
  if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) != 0 ||
      face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE || !is_of_sane_size(outline, em)) {
    return {};
  }
  for (FT_Vector& point : std::span(outline.points, static_cast<std::size_t>(outline.n_points))) {
    point = {FT_MulDiv(point.x, size, em) + shift, FT_MulDiv(point.y, size, em)};
  }

  // FreeType's y runs upwards.
  const FT_BBox box = bounds_of_outline(outline);
  const glm::ivec2 low(pixel_at_or_before(box.xMin), pixel_at_or_before(box.yMin));
  const glm::ivec2 high(pixel_at_or_after(box.xMax), pixel_at_or_after(box.yMax));
  const glm::ivec2 sides = high - low;
  FT_Outline_Translate(&outline, FT_Pos{-low.x} * subpixels, FT_Pos{-low.y} * subpixels);
  mask.resize(static_cast<std::size_t>(sides.x) * sides.y);
  FT_Bitmap bitmap{};
  bitmap.width = bitmap.pitch = sides.x;
  bitmap.rows = sides.y;
  bitmap.buffer = mask.data();
  bitmap.num_grays = 256;
  bitmap.pixel_mode = FT_PIXEL_MODE_GRAY;
  if (mask.empty() || FT_Outline_Get_Bitmap(library_.get(), &outline, &bitmap) != 0) {
    mask.clear();
    return {};
  }
  return {{low.x, -high.y}, sides};
}

}  // namespace daedal::overlay

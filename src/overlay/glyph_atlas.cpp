#include "overlay/glyph_atlas.hpp"

#include "core/fail.hpp"
#include "overlay/limits.hpp"

namespace daedal::overlay {
namespace {

constexpr std::size_t atlas_glyphs = 8192;
constexpr std::size_t atlas_bytes = std::size_t{8} << 20U;
// Room for any glyph of a usual size, so that a number that changes allocates nothing.
constexpr std::size_t usual_glyph_bytes = std::size_t{64} << 10U;

}  // namespace

GlyphAtlas::GlyphAtlas(FontSet& fonts)
    : fonts_(fonts), cache_({atlas_glyphs, atlas_glyphs * sizeof(GlyphKey), atlas_bytes}) {
  scratch_.reserve(usual_glyph_bytes);
}

OverlayQuad GlyphAtlas::quad_of(const GlyphKey& key, std::vector<std::uint8_t>& masks) {
  auto* entry = cache_.find(bytes_of(key));
  if (entry == nullptr) {
    const GlyphBox box = fonts_[key.font].rasterise(key.glyph, key.size, key.shift, scratch_);
    entry = &cache_.add(bytes_of(key), {box}, scratch_);
  }
  Glyph& glyph = entry->head;
  if (glyph.in_masks != masks_number_) {
    if (masks.size() + entry->items.size() > max_mask_bytes) {
      fail(ErrorKind::limit, "an overlay's different glyphs may cover at most {} pixels",
           max_mask_bytes);
    }
    glyph.offset = static_cast<std::int32_t>(masks.size());
    masks.insert(masks.end(), entry->items.begin(), entry->items.end());
    glyph.in_masks = masks_number_;
  }
  return {.low = glyph.box.corner, .high = glyph.box.corner + glyph.box.size, .mask = glyph.offset};
}

}  // namespace daedal::overlay

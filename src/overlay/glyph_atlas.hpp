// The glyphs that have been rasterised, in bounded memory.
#pragma once

#include <cstdint>
#include <vector>

#include "overlay/bounded_cache.hpp"
#include "overlay/font_set.hpp"
#include "overlay/overlay_list.hpp"

namespace daedal::overlay {

struct GlyphKey {
  FontNumber font;
  std::uint32_t glyph;
  // As `Font::rasterise` takes them.
  int size;
  int shift;
};

class GlyphAtlas {
 public:
  explicit GlyphAtlas(FontSet& fonts);

  // A glyph's quad, for a pen at the origin. Its mask is added to `masks` unless it is there.
  OverlayQuad quad_of(const GlyphKey& key, std::vector<std::uint8_t>& masks);
  // For when `masks` has lost any.
  void begin_masks() { ++masks_number_; }
  // For when the fonts have changed.
  void forget() { cache_.clear(); }

 private:
  struct Glyph {
    GlyphBox box;
    std::uint64_t in_masks = 0;  // The number of those that it was last added to.
    std::int32_t offset = 0;     // Where it lies in them.
  };

  FontSet& fonts_;
  BoundedCache<Glyph, std::uint8_t> cache_;
  std::vector<std::uint8_t> scratch_;
  std::uint64_t masks_number_ = 1;
};

}  // namespace daedal::overlay

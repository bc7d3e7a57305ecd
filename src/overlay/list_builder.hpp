// Checks what is added to an overlay, and turns it from points into quads of pixels.
#pragma once

#include <cstdint>
#include <daedal/overlay.hpp>
#include <string_view>

#include "core/checks.hpp"
#include "overlay/font_set.hpp"
#include "overlay/glyph_atlas.hpp"
#include "overlay/overlay_list.hpp"
#include "overlay/typesetter.hpp"

namespace daedal::overlay {

// See `Overlay` for what the functions of the same names do.
class ListBuilder {
 public:
  ListBuilder(const ResourceStore& store, FontSet& fonts);

  void set_scale(float scale);
  [[nodiscard]] float scale() const { return scale_; }
  void clear();
  void add(const Text& text);
  void add(const Rectangle& rectangle);
  void add(const Sprite& sprite);
  [[nodiscard]] glm::vec2 measure(const Text& text);

  [[nodiscard]] const OverlayList& list() const { return list_; }

 private:
  TextLayout layout_of(const Text& text);
  void add_glyphs(const Text& text, const TextLayout& layout);
  [[nodiscard]] OverlayQuad quad_of(const Rectangle& rectangle, const Rules& rules) const;
  // Returns false for one that no picture would show.
  bool add_quad(const OverlayQuad& quad);

  FontSet& fonts_;
  std::uint64_t fonts_version_ = 0;  // Of what the caches hold.
  Typesetter typesetter_;
  GlyphAtlas atlas_;
  OverlayList list_;
  float scale_ = 1;
};

}  // namespace daedal::overlay

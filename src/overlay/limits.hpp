// The limits of text and overlays.
#pragma once

#include <cstddef>

namespace daedal::overlay {

inline constexpr std::size_t max_text_bytes = std::size_t{1} << 16U;
inline constexpr float max_text_pixels = 2048;  // A text's size times the scale.
inline constexpr std::size_t max_bidi_depth = 30;
inline constexpr std::size_t max_quads = std::size_t{1} << 20U;
inline constexpr std::size_t max_mask_bytes = std::size_t{64} << 20U;  // Of one list's glyphs.
inline constexpr std::size_t max_font_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t max_fallback_fonts = 256;

}  // namespace daedal::overlay

// How small and how large land may be.
#pragma once

namespace daedal::terrain {

// Metres: the least spacing; and the greatest spacing, or height either way.
inline constexpr float min_spacing = 1e-3F;
inline constexpr float max_metres = 1e6F;

}  // namespace daedal::terrain

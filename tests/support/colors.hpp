// The plain colours that tests expect of pixels.
#pragma once

#include <daedal/image.hpp>

namespace daedal::test {

inline constexpr Pixel black{0, 0, 0};
inline constexpr Pixel white{255, 255, 255};
inline constexpr Pixel red{255, 0, 0};
inline constexpr Pixel green{0, 255, 0};

}  // namespace daedal::test

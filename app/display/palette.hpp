// The display's colours, in linear light.
#pragma once

#include <daedal/math.hpp>

namespace daedal::app::palette {

inline constexpr glm::vec4 panel{0.004F, 0.005F, 0.009F, 0.96F};
inline constexpr glm::vec4 text{0.9F, 0.9F, 0.92F, 1.0F};
inline constexpr glm::vec4 faint{0.42F, 0.45F, 0.52F, 1.0F};
inline constexpr glm::vec4 groove{0.06F, 0.07F, 0.09F, 1.0F};
inline constexpr glm::vec4 accent{1.0F, 0.55F, 0.08F, 1.0F};
inline constexpr glm::vec4 start{0.05F, 0.2F, 0.6F, 1.0F};
inline constexpr glm::vec4 goal{0.06F, 0.6F, 0.18F, 1.0F};

}  // namespace daedal::app::palette

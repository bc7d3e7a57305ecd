// Cuts polygons to the near plane and the guard band, and snaps them to subpixels.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "render/cpu/raster/raster_frame.hpp"

namespace daedal::cpu {

struct ClipCorner {
  glm::dvec4 clip;
  // Where triangles that need no clipping put this vertex. Using the same place leaves no gap.
  std::optional<glm::ivec2> snapped;
};

// A convex polygon in subpixels.
struct Outline {
  // Each of five planes adds at most one corner to a quad's four; rounding may add a few more.
  static constexpr std::size_t max_corners = 12;

  [[nodiscard]] std::span<const glm::ivec2> corners() const { return {points.data(), count}; }

  std::array<glm::ivec2, max_corners> points{};
  std::size_t count = 0;
};

// Empty if no part is in view, or if a corner is not finite.
Outline clip_polygon(std::span<const ClipCorner> corners, Size size);

// Positive on the visible side.
inline double beyond_near_plane(const glm::dvec4& clip) { return clip.w - clip.z; }

}  // namespace daedal::cpu

#include "render/cpu/raster/clipping.hpp"

#include <cmath>

namespace daedal::cpu {
namespace {

struct Polygon {
  void add(const ClipCorner& corner) {
    if (count < corners.size()) corners[count++] = corner;
  }

  std::array<ClipCorner, Outline::max_corners> corners;
  std::size_t count = 0;
};

// The near plane, and sides at `reach` times the picture's half width and height.
std::array<glm::dvec4, 5> planes_at(glm::dvec2 reach) {
  return {{{0, 0, -1, 1},
           {1, 0, 0, reach.x},
           {-1, 0, 0, reach.x},
           {0, 1, 0, reach.y},
           {0, -1, 0, reach.y}}};
}

bool may_show(std::span<const ClipCorner> corners) {
  for (const ClipCorner& corner : corners) {
    if (!std::isfinite(glm::dot(corner.clip, corner.clip))) return false;
  }
  return std::ranges::none_of(planes_at({1, 1}), [corners](const glm::dvec4& plane) {
    return std::ranges::all_of(
        corners, [&plane](const ClipCorner& corner) { return glm::dot(plane, corner.clip) < 0; });
  });
}

void cut(Polygon& polygon, const glm::dvec4& plane) {
  std::array<double, Outline::max_corners> heights{};
  bool any_outside = false;
  for (std::size_t i = 0; i < polygon.count; ++i) {
    heights[i] = glm::dot(plane, polygon.corners[i].clip);
    any_outside |= heights[i] < 0;
  }
  if (!any_outside) return;

  const Polygon whole = polygon;
  polygon.count = 0;
  for (std::size_t i = 0; i < whole.count; ++i) {
    const std::size_t next = (i + 1) % whole.count;
    if (heights[i] >= 0) polygon.add(whole.corners[i]);
    if ((heights[i] >= 0) == (heights[next] >= 0)) continue;
    // This is the same from either end, so triangles that share the edge get the same point.
    const glm::dvec4 weighted =
        whole.corners[i].clip * heights[next] - whole.corners[next].clip * heights[i];
    polygon.add({weighted / (heights[next] - heights[i]), std::nullopt});
  }
}

glm::ivec2 snap(const glm::dvec4& clip, glm::dvec2 half_size) {
  const glm::dvec2 from_centre = glm::dvec2(clip.x, -clip.y) / clip.w * half_size;
  const glm::dvec2 pixels =
      half_size + glm::clamp(from_centre, double{-guard_band}, double{guard_band});
  return {std::lrint(pixels.x * subpixels), std::lrint(pixels.y * subpixels)};
}

}  // namespace

Outline clip_polygon(std::span<const ClipCorner> corners, Size size) {
  if (!may_show(corners)) return {};
  const glm::dvec2 half_size = glm::dvec2(size.width, size.height) / 2.0;
  Polygon polygon;
  for (const ClipCorner& corner : corners) polygon.add(corner);
  for (const glm::dvec4& plane : planes_at(double{guard_band} / half_size)) cut(polygon, plane);

  Outline outline;
  for (const ClipCorner& corner : std::span(polygon.corners).first(polygon.count)) {
    if (!(corner.clip.w > 0)) return {};
    outline.points[outline.count++] =
        corner.snapped ? *corner.snapped : snap(corner.clip, half_size);
  }
  return outline;
}

}  // namespace daedal::cpu

#include "render/cpu/raster/triangle_setup.hpp"

#include <cmath>
#include <utility>

namespace daedal::cpu {
namespace {

constexpr int pixel_centre = subpixels / 2;
constexpr std::size_t max_triangles = max_meshlet_primitives * (Outline::max_corners - 2);
static_assert(max_triangles * sizeof(LargeTriangle) <= TaskMemory::piece_size);

// Twice the area; positive if the picture shows the corners clockwise.
std::int64_t signed_area(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c) {
  return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{c.x - a.x} * (b.y - a.y);
}

// The pixels whose centres lie within `reach` of the box around three points.
PixelRect pixels_around(glm::ivec2 a, glm::ivec2 b, glm::ivec2 c, int reach) {
  const glm::ivec2 low = glm::min(a, glm::min(b, c)) - reach;
  const glm::ivec2 high = glm::max(a, glm::max(b, c)) + reach;
  const glm::ivec2 first = (low + (pixel_centre - 1)) >> subpixel_bits;
  const glm::ivec2 last = (high - pixel_centre) >> subpixel_bits;
  return {first.x, first.y, last.x, last.y};
}

// For an edge of a clockwise triangle.
EdgeFunction edge_function(glm::ivec2 from, glm::ivec2 to) {
  const std::int32_t per_x = from.y - to.y;
  const std::int32_t per_y = to.x - from.x;
  const bool top_or_left = per_x > 0 || (per_x == 0 && per_y > 0);
  const std::int64_t at_zero = std::int64_t{per_x} * (pixel_centre - from.x) +
                               std::int64_t{per_y} * (pixel_centre - from.y) -
                               (top_or_left ? 0 : 1);
  return {at_zero, per_x, per_y};
}

// Column i is the plane of corner i's weight over w: per x, per y, and at the centre of `origin`.
glm::dmat3 weight_planes(std::array<glm::dvec3, 3> corners, glm::ivec2 origin) {
  for (glm::dvec3& corner : corners) {
    corner -= glm::dvec3(glm::dvec2(origin) + 0.5, 0) * corner.z;
  }
  const glm::dmat3 planes(glm::cross(corners[1], corners[2]), glm::cross(corners[2], corners[0]),
                          glm::cross(corners[0], corners[1]));
  return planes * (1 / glm::dot(corners[0], planes[0]));
}

}  // namespace

TriangleSetup::TriangleSetup(const RasterFrame& frame, const RasterDraw& draw,
                             const SetupVertices& vertices, TaskMemory& memory)
    : size_(frame.size),
      sample_reach_(-sample_place(0, frame.view().samples).y),
      depth_only_(frame.is_depth_only(draw)),
      source_(draw),
      draw_(*draw.draw),
      vertices_(vertices),
      memory_(memory) {}

void TriangleSetup::add(const Corners& corners, std::int32_t id) {
  switch (draw_.mesh->primitive) {
    case Primitive::triangle:
      return add_triangle(corners, id);
    case Primitive::line:
      return add_line(corners, id);
    case Primitive::point:
      return add_point(corners, id);
  }
}

bool TriangleSetup::is_back(bool clockwise) const {
  return draw_.mesh->primitive == Primitive::triangle && clockwise != draw_.mirrored;
}

bool TriangleSetup::is_culled(bool clockwise) const {
  const Surface& surface = *draw_.surface;
  return !surface.has(feature::double_sided) &&
         is_back(clockwise) != surface.has(feature::backs_only);
}

void TriangleSetup::add_triangle(const Corners& corners, std::int32_t id) {
  const BasisVaryings varyings{&vertices_.varyings[corners[0]], &vertices_.varyings[corners[1]],
                               &vertices_.varyings[corners[2]]};
  std::array<glm::ivec2, 3> points{};
  std::int32_t flags = 0;
  for (int i = 0; i < 3; ++i) {
    const ScreenVertex& vertex = vertices_.screen[corners[i]];
    points[i] = {vertex.x, vertex.y};
    flags |= vertex.flags;
  }
  if (flags != 0) {
    std::array<ClipCorner, 3> uncut;
    for (int i = 0; i < 3; ++i) {
      uncut[i].clip = vertices_.clip[corners[i]];
      if (vertices_.screen[corners[i]].flags == 0) uncut[i].snapped = points[i];
    }
    return add_clipped(uncut, varyings, id);
  }

  const bool clockwise = signed_area(points[0], points[1], points[2]) > 0;
  if (is_culled(clockwise)) return;
  // Planes through the snapped corners stay within the corners' values at every covered pixel.
  Basis basis{.pixels = {}, .z = {}, .varyings = varyings};
  for (int i = 0; i < 3; ++i) {
    const glm::vec4& clip = vertices_.clip[corners[i]];
    basis.pixels[i] = glm::dvec3(glm::dvec2(points[i]) / double{subpixels}, 1) * double{clip.w};
    basis.z[i] = clip.z;
  }
  add_polygon(points, clockwise, basis, id);
}

// A line is a parallelogram, one pixel thick along the axis in which it runs less.
void TriangleSetup::add_line(const Corners& corners, std::int32_t id) {
  std::array<glm::dvec4, 2> ends{vertices_.clip[corners[0]], vertices_.clip[corners[1]]};
  std::array varyings{vertices_.varyings[corners[0]], vertices_.varyings[corners[1]]};
  const glm::dvec2 heights(beyond_near_plane(ends[0]), beyond_near_plane(ends[1]));
  if (heights[0] < 0 && heights[1] < 0) return;
  if (heights[0] < 0 || heights[1] < 0) {
    const int hidden = heights[0] < 0 ? 0 : 1;
    const double along = heights[0] / (heights[0] - heights[1]);
    ends[hidden] = glm::mix(ends[0], ends[1], along);
    for (int i = 0; i < varying::count; ++i) {
      varyings[hidden][i] = glm::mix(varyings[0][i], varyings[1][i], along);
    }
  }

  const glm::dvec2 size(size_.width, size_.height);
  const glm::dvec2 run =
      glm::abs(glm::dvec2(ends[1]) / ends[1].w - glm::dvec2(ends[0]) / ends[0].w) * size;
  const glm::dvec4 half_pixel =
      run.x >= run.y ? glm::dvec4(0, 1 / size.y, 0, 0) : glm::dvec4(1 / size.x, 0, 0, 0);
  const std::array<ClipCorner, 4> quad{{{ends[0] - half_pixel * ends[0].w, {}},
                                        {ends[0] + half_pixel * ends[0].w, {}},
                                        {ends[1] + half_pixel * ends[1].w, {}},
                                        {ends[1] - half_pixel * ends[1].w, {}}}};
  add_clipped(quad, {&varyings.front(), &varyings.front(), &varyings.back()}, id);
}

void TriangleSetup::add_point(const Corners& corners, std::int32_t id) {
  const glm::dvec4 centre = vertices_.clip[corners[0]];
  const glm::dvec4 right(centre.w / size_.width, 0, 0, 0);
  const glm::dvec4 up(0, centre.w / size_.height, 0, 0);
  const std::array<ClipCorner, 4> square{{{centre - right - up, {}},
                                          {centre + right - up, {}},
                                          {centre + right + up, {}},
                                          {centre - right + up, {}}}};
  const SetupVertices::Varyings* varyings = &vertices_.varyings[corners[0]];
  add_clipped(square, {varyings, varyings, varyings}, id);
}

// The planes come from the whole primitive, so clipping changes only which pixels it covers.
void TriangleSetup::add_clipped(std::span<const ClipCorner> corners, const BasisVaryings& varyings,
                                std::int32_t id) {
  Basis basis{.pixels = {}, .z = {}, .varyings = varyings};
  for (int i = 0; i < 3; ++i) {
    const glm::dvec4& clip = corners[i].clip;
    basis.pixels[i] = {(clip.w + clip.x) * size_.width / 2, (clip.w - clip.y) * size_.height / 2,
                       clip.w};
    basis.z[i] = clip.z;
  }
  const bool clockwise =
      glm::dot(basis.pixels[0], glm::cross(basis.pixels[1], basis.pixels[2])) > 0;
  if (is_culled(clockwise)) return;
  add_polygon(clip_polygon(corners, size_).corners(), clockwise, basis, id);
}

void TriangleSetup::add_polygon(std::span<const glm::ivec2> outline, bool clockwise,
                                const Basis& basis, std::int32_t id) {
  bool is_first = true;
  const VaryingPlanes* planes = nullptr;
  glm::dvec3 depth(0);
  for (std::size_t last = 2; last < outline.size(); ++last) {
    const glm::ivec2 a = outline[0];
    const glm::ivec2 b = outline[clockwise ? last - 1 : last];
    const glm::ivec2 c = outline[clockwise ? last : last - 1];
    const PixelRect bounds = pixels_around(a, b, c, sample_reach_).within(pixels_of(size_));
    if (bounds.empty() || signed_area(a, b, c) <= 0) continue;

    if (std::exchange(is_first, false)) {
      const glm::ivec2 origin(bounds.left, bounds.top);
      const glm::dmat3 weights = weight_planes(basis.pixels, origin);
      depth = weights * basis.z;
      depth.z -= depth.x * origin.x + depth.y * origin.y;
      if (!std::isfinite(depth.z)) return;
      if (!depth_only_) planes = add_planes(basis, weights, origin, is_back(clockwise), id);
    }
    new_triangle() = {bounds,
                      {edge_function(a, b), edge_function(b, c), edge_function(c, a)},
                      depth,
                      planes,
                      id | primitive_id::has_planes};
    bounds_.include(bounds);
  }
}

const VaryingPlanes* TriangleSetup::add_planes(const Basis& basis, const glm::dmat3& weights,
                                               glm::ivec2 origin, bool back, std::int32_t id) {
  auto* planes = memory_.allocate<VaryingPlanes>(1);
  planes->origin = origin;
  fill_planes(basis, weights, back, *planes);
  if (planes_ == nullptr) planes_ = memory_.allocate<const VaryingPlanes*>(max_meshlet_primitives);
  planes_[primitive_id::place_of(id)] = planes;
  return planes;
}

void TriangleSetup::fill_planes(const Basis& basis, const glm::dmat3& weights, bool back,
                                VaryingPlanes& planes) const {
  const SetupVertices::Varyings& first = *basis.varyings[0];
  const SetupVertices::Varyings& second = *basis.varyings[1];
  const SetupVertices::Varyings& third = *basis.varyings[2];
  // Measuring from the first corner lets floats do: a large common part cannot cancel.
  const glm::vec3 inverse_w = weights[0] + weights[1] + weights[2];
  const glm::vec3 to_second = weights[1];
  const glm::vec3 to_third = weights[2];
  const std::array rows{&planes.per_x, &planes.per_y, &planes.at_origin};
  for (int term = 0; term < 3; ++term) {
    VaryingPlanes::Row row{};
    for (std::size_t i = 0; i < first.size(); ++i) {
      row[i] = first[i] * inverse_w[term] + (second[i] - first[i]) * to_second[term] +
               (third[i] - first[i]) * to_third[term];
    }
    row[VaryingPlanes::inverse_w] = inverse_w[term];
    *rows[term] = row;
  }

  planes.draw = &source_;
  planes.flat = true;
  for (int i = varying::normal; i < varying::count; ++i) {
    planes.flat = planes.flat && first[i] == second[i] && first[i] == third[i];
  }
  for (int i = varying::normal; i < varying::count && planes.flat; ++i) {
    planes.per_x[i] = planes.per_y[i] = 0;
    planes.at_origin[i] = first[i];
  }
  for (int i = varying::normal; i < varying::count && back; ++i) {
    for (VaryingPlanes::Row* row : rows) (*row)[i] = -(*row)[i];
  }
}

LargeTriangle& TriangleSetup::new_triangle() {
  if (triangle_count_ == triangle_room_) {
    triangle_room_ = std::clamp<std::size_t>(4 * triangle_room_, 32, max_triangles);
    auto* larger = memory_.allocate<LargeTriangle>(triangle_room_);
    std::copy_n(triangles_, triangle_count_, larger);
    triangles_ = larger;
  }
  return triangles_[triangle_count_++];
}

void TriangleSetup::finish(Batch& batch) {
  batch.triangles = {triangles_, triangle_count_};
  batch.planes = planes_;
  batch.bounds.include(bounds_);
}

}  // namespace daedal::cpu

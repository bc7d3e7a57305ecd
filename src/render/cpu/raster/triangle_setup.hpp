// Clips one primitive at a time, and turns it into edge functions and planes.
#pragma once

#include <array>
#include <cstdint>

#include "render/cpu/raster/clipping.hpp"
#include "render/cpu/raster/raster_frame.hpp"
#include "render/cpu/raster/task_memory.hpp"

namespace daedal::cpu {

// A vertex on the screen. It is 16 bytes, for one vector load.
struct ScreenVertex {
  // The other fields mean nothing with either of these.
  static constexpr std::int32_t needs_clipping = 1;
  static constexpr std::int32_t before_near_plane = 2;

  std::int32_t x;  // In subpixels.
  std::int32_t y;
  float depth;
  std::int32_t flags;
};

// A meshlet's vertices. Varyings that the surface does not need are 0.
struct SetupVertices {
  using Varyings = std::array<float, varying::count>;

  std::array<ScreenVertex, max_meshlet_vertices> screen;
  std::array<glm::vec4, max_meshlet_vertices> clip;
  std::array<Varyings, max_meshlet_vertices> varyings;
};

class TriangleSetup {
 public:
  TriangleSetup(const RasterFrame& frame, const RasterDraw& draw, const SetupVertices& vertices,
                TaskMemory& memory);

  // Sets up a point, line or triangle, unless it cannot show.
  void add(const Corners& corners, std::int32_t id);
  // Hands what was added to its batch.
  void finish(Batch& batch);

 private:
  using BasisVaryings = std::array<const SetupVertices::Varyings*, 3>;

  // Three corners of a primitive, which fix its planes.
  struct Basis {
    std::array<glm::dvec3, 3> pixels;  // x and y in pixels times w, and w.
    glm::dvec3 z;
    BasisVaryings varyings;
  };

  void add_triangle(const Corners& corners, std::int32_t id);
  void add_line(const Corners& corners, std::int32_t id);
  void add_point(const Corners& corners, std::int32_t id);
  void add_clipped(std::span<const ClipCorner> corners, const BasisVaryings& varyings,
                   std::int32_t id);
  // `clockwise` is as the picture shows it.
  void add_polygon(std::span<const glm::ivec2> outline, bool clockwise, const Basis& basis,
                   std::int32_t id);
  const VaryingPlanes* add_planes(const Basis& basis, const glm::dmat3& weights, glm::ivec2 origin,
                                  bool back, std::int32_t id);
  void fill_planes(const Basis& basis, const glm::dmat3& weights, bool back,
                   VaryingPlanes& planes) const;
  LargeTriangle& new_triangle();
  [[nodiscard]] bool is_back(bool clockwise) const;
  [[nodiscard]] bool is_culled(bool clockwise) const;

  Size size_;
  int sample_reach_;  // How far samples lie from their pixel's centre, along either axis.
  bool depth_only_;
  const RasterDraw& source_;
  const Draw& draw_;
  const SetupVertices& vertices_;
  TaskMemory& memory_;

  const VaryingPlanes** planes_ = nullptr;
  LargeTriangle* triangles_ = nullptr;
  std::size_t triangle_count_ = 0;
  std::size_t triangle_room_ = 0;
  PixelRect bounds_;
};

}  // namespace daedal::cpu

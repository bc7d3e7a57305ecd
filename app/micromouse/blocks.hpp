// Flat-shaded, coloured shapes on the ground plan, gathered into one mesh.
#pragma once

#include <daedal/mesh.hpp>
#include <span>

#include "toolkit/mesh_lists.hpp"

namespace daedal::micromouse {

// A linear colour from 0xRRGGBB in sRGB.
glm::vec4 linear_color(std::uint32_t srgb, float alpha = 1.0F);

// Points are metres east and north; outlines are convex and counter-clockwise. It keeps its memory
// when cleared.
class Blocks {
 public:
  void clear() { lists_.clear(); }

  // A flat face that looks up.
  void add_patch(std::span<const glm::vec2> outline, float height, const glm::vec4& color);
  void add_rectangle(glm::vec2 middle, glm::vec2 half_size, float height, const glm::vec4& color);
  // A line with cut corners, so that lines join without a gap at any multiple of 45 degrees.
  void add_line(glm::vec2 from, glm::vec2 to, float width, float height, const glm::vec4& color);

  struct Solid {
    float bottom = 0.0F;
    float top = 0.0F;
    glm::vec4 side_color{1.0F};
    glm::vec4 top_color = side_color;
  };
  void add_prism(std::span<const glm::vec2> outline, const Solid& solid);
  void add_box(glm::vec2 middle, glm::vec2 half_size, const Solid& solid);
  // Upright on the ground, on an axle that runs east.
  void add_wheel(glm::vec2 middle, float radius, float width, const glm::vec4& tyre,
                 const glm::vec4& hub);

  // Valid until the next change.
  [[nodiscard]] MeshDesc desc() const { return lists_.desc(); }

 private:
  void add_corner(const glm::vec3& position, const glm::vec3& normal, const glm::vec4& color);
  void add_face(std::span<const glm::vec3> corners, const glm::vec4& color);

  toolkit::MeshLists lists_;
};

}  // namespace daedal::micromouse

// A triangle that rays have hit, in the form that interpolates quickly.
#pragma once

#include <array>

#include "render/cpu/trace/traced_view.hpp"

namespace daedal::cpu {

// A line's third corner is its second, and all of a point's are one.
struct HitTriangle {
  // Of the varyings, only those that the part needs are filled in.
  HitTriangle(const TracedPart& part, std::uint32_t primitive);

  [[nodiscard]] glm::vec3 vector_at(int corner, int first) const {
    const auto& values = corners[corner];
    return {values[first], values[first + 1], values[first + 2]};
  }

  // The varyings at the first corner, and what the second and the third add to them.
  std::array<std::array<float, varying::count>, 3> corners;
  glm::vec3 front{0.0F};  // A unit normal; 0 if it has no area.
  // How the weights of the second and the third corner change, for each metre along the axes.
  std::array<glm::vec3, 2> gradients{};
  float curvature = 0;  // About how many radians its normal turns in a metre.
  float size = 0;       // The greatest coordinate that went into its corners.

 private:
  void put(int corner, int first, const glm::vec3& vector);
  void read_vertex(const TracedPart& part, int corner, std::uint32_t vertex);
  void find_shape(bool mirrored, bool has_normals);
};

}  // namespace daedal::cpu

// One side of a cell as seen from its middle, in its chunk's space.
#pragma once

#include <glm/vec3.hpp>

namespace daedal::maze {

inline constexpr glm::vec3 upwards{0, 1, 0};

struct Side {
  glm::vec3 middle;  // On the floor, on the line between the two cells.
  glm::vec3 right;
  glm::vec3 inwards;

  [[nodiscard]] glm::vec3 at(float along, float height, float in_front) const {
    return middle + right * along + upwards * height + inwards * in_front;
  }
};

}  // namespace daedal::maze

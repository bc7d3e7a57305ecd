#include "frame/placement.hpp"

#include <algorithm>

namespace daedal {

Draw Placement::draw() const {
  // The cofactors point the way of the inverse transpose, and exist for flattened things too.
  const glm::dmat3 axes(model);
  const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                             glm::cross(axes[0], axes[1]));
  const bool mirrored = glm::dot(axes[0], cofactors[0]) < 0;
  const double longest =
      std::max({glm::length(cofactors[0]), glm::length(cofactors[1]), glm::length(cofactors[2])});
  Draw placed;
  placed.instance = row;
  placed.mesh = &mesh;
  placed.pose = posed() ? &instance.pose : nullptr;
  placed.model = glm::mat4x3(model);
  placed.model[3] = glm::dvec3(model[3]) + axes * glm::dvec3(mesh.pivot);
  if (longest > 0) placed.normal_matrix = cofactors / (mirrored ? -longest : longest);
  placed.mirrored = mirrored;
  return placed;
}

}  // namespace daedal

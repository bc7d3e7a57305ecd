#include "frame/detail.hpp"

#include <algorithm>

namespace daedal {

const MeshResource& DetailChooser::level_of(const MeshResource& mesh, const glm::mat4& model,
                                            const Bounds& bounds) const {
  if (geometry == nullptr) return mesh;
  const glm::mat3 axes(model);
  const float scale = std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
  // By distance, not depth, so that turning the camera changes nothing.
  const double depth = geometry->least_depth_at(geometry->distance_to_nearest(bounds));
  const double allowed = geometry->pixel_height_at(depth) * pixel_error;
  const MeshResource* chosen = &mesh;
  for (const MeshResource& level : mesh.coarser) {
    if (level.error * scale < allowed) chosen = &level;
  }
  return *chosen;
}

}  // namespace daedal

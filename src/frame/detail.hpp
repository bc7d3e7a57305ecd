// Chooses among a mesh's levels of detail.
#pragma once

#include "frame/view_geometry.hpp"

namespace daedal {

// All views of a frame choose as its picture does, so that a mesh casts the shadow of what shows.
struct DetailChooser {
  // The coarsest level whose error is small enough, or the mesh itself. `bounds` is in the frame.
  [[nodiscard]] const MeshResource& level_of(const MeshResource& mesh, const glm::mat4& model,
                                             const Bounds& bounds) const;

  const ViewGeometry* geometry = nullptr;  // Without one, meshes are whole.
  float pixel_error = 0;
};

}  // namespace daedal

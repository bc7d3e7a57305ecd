// A mesh's vertices in a pose, in the mesh's own order.
#pragma once

#include <vector>

#include "resources/mesh.hpp"
#include "scene/instance.hpp"

namespace daedal {

class BentMesh {
 public:
  // An empty pose leaves the vertices as they are.
  void bend(const MeshResource& mesh, const Pose& pose);

  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec4> tangents;

 private:
  void morph(const MeshMorph& target, float weight);
  void skin(const MeshResource& mesh);

  std::vector<glm::mat4> joints_;
};

}  // namespace daedal

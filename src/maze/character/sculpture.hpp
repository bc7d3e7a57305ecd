// A skinned, painted mesh, put together from rounded shapes.
#pragma once

#include <daedal/mesh.hpp>
#include <vector>

#include "maze/art/paint.hpp"

namespace daedal::maze {

// A ball that a limb passes through.
struct Bead {
  glm::vec3 centre{0.0F};
  float radius = 0.0F;
  std::uint16_t joint = 0;
  Color color{0.0F};
};

class Sculpture {
 public:
  // The bead, stretched along its axes and then turned.
  void add_ellipsoid(const Bead& bead, const glm::vec3& stretch,
                     const glm::quat& rotation = {1, 0, 0, 0});
  // A smooth tube with round ends through two or more beads. Between two, it follows both joints.
  void add_limb(const std::vector<Bead>& beads);

  // It points into the sculpture.
  [[nodiscard]] MeshDesc desc() const;

 private:
  // A cross-section: an ellipse with these two half axes.
  struct Ring {
    glm::vec3 centre;
    glm::vec3 across;
    glm::vec3 around;  // `cross(across, around)` points to the next ring.
    const Bead* from;
    const Bead* to;
    float share;  // Of `to`.
  };

  // The first and the last ring are single points.
  void add_skin(const std::vector<Ring>& rings, int sides);

  std::vector<glm::vec3> positions_;
  std::vector<glm::vec4> colors_;
  std::vector<glm::u16vec4> joints_;
  std::vector<glm::vec4> weights_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace daedal::maze

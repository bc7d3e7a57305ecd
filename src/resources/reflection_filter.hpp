// Blurs an environment as a rough surface reflects it.
#pragma once

#include <vector>

#include "resources/octahedral_map.hpp"

namespace daedal {

// Sums all of the light under the GGX lobe instead of sampling it, so a tiny sun leaves no
// speckles. A quadtree keeps that quick: far from the lobe's middle, large patches count as one.
class ReflectionFilter {
 public:
  // The side is a power of two.
  explicit ReflectionFilter(const OctahedralMap& source);

  // A level of the reflection atlas, from 1 on.
  [[nodiscard]] OctahedralMap level(int level) const;

 private:
  struct Patch {
    glm::vec3 light{0.0F};  // Times the solid angle.
    float solid_angle = 0;
    // Sums of directions, weighted by solid angle and by light, until `centre` makes them unit
    // vectors. The second keeps a sun in its place in a large patch.
    glm::vec3 middle{0.0F};
    glm::vec3 middle_of_light{0.0F};

    void include(const Patch& other);
    void centre();
  };
  struct Lobe {
    glm::vec3 axis;
    float alpha_squared;
    glm::vec3 light{0.0F};
    float weight = 0;
  };

  void gather(Lobe& lobe, std::size_t depth, std::size_t first) const;

  // From 2x2 patches to single texels, of which the last column and row join those before. A
  // patch's four children follow one another.
  std::vector<std::vector<Patch>> tree_;
  glm::vec3 darkest_{infinity};
  glm::vec3 brightest_{0.0F};
};

}  // namespace daedal

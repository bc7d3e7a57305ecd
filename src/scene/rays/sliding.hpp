// Moving a capsule through a scene.
#pragma once

#include <daedal/ray.hpp>
#include <optional>
#include <vector>

#include "scene/rays/capsule.hpp"
#include "scene/rays/ray_structure.hpp"

namespace daedal {

struct SceneContact : Contact {
  TrianglePlace place;
};

class CapsuleMover {
 public:
  // Only the triangles that `filter` keeps all of count.
  CapsuleMover(RayStructure& structure, const HitFilter& filter, const Capsule& capsule);

  // The first contact on the way, without moving.
  std::optional<SceneContact> sweep(const glm::dvec3& motion);
  Slide slide(glm::dvec3 motion);

 private:
  void find_near(const Segment& segment, double way_each_side);
  // How a capsule in some place overlaps the scene.
  struct Overlap {
    double amount = 0;  // The sum of each depth's square.
    Gap deepest;
    double free_radius;  // Of a capsule that overlaps only what its middle line crosses.
  };

  Overlap overlap_at(const Segment& segment);
  bool push_out(Overlap& overlap, double share);
  void leave_overlaps();
  void touch(const glm::dvec3& normal);

  const RayStructure& structure_;
  const HitFilter& filter_;
  std::vector<TrianglePlace>& near_;
  Segment segment_;
  double radius_;
  bool passes_what_it_crosses_ = false;
  std::optional<glm::dvec3> most_level_;  // Of the normals touched.
};

}  // namespace daedal

// A city of many small nodes, seen from the street.
#pragma once

#include "workloads.hpp"

namespace daedal::bench {

// Blocks of 100 nodes each, in a spiral, so that a larger city is a smaller one with more around
// it.
class City final : public Stage {
 public:
  static constexpr int nodes_in_a_block = 100;
  static constexpr int frames = 40;
  // With its far plane here, the camera sees only the first 1000 blocks.
  static constexpr float reach_of_smallest = 450;

  City(Engine& engine, int blocks);
  ~City() override;

  Scene& scene() override { return scene_; }
  View next_frame() override { return view_of(frame_++); }
  // A drive down a street, looking from side to side.
  static View view_of(int frame);

 private:
  void add_block(const glm::vec3& middle, Random& random);
  void add_house(const Transform& plot, Random& random);
  void add_street_side(const Transform& side, Random& random);
  // `place` is where its foot is, relative to `on`.
  void add(Mesh mesh, Material material, const Transform& on, const glm::vec3& place,
           const glm::vec3& size);

  Engine& engine_;
  Scene scene_;
  Mesh box_;
  Mesh ball_;
  Mesh pole_;
  Mesh house_;
  Material asphalt_;
  Material stone_;
  Material iron_;
  Material leaves_;
  std::vector<Material> facades_;
  std::vector<Material> paints_;
  int frame_ = 0;
};

Workload city_workload();

}  // namespace daedal::bench

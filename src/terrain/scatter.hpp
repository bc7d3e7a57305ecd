// One kind of scattered thing around the camera.
#pragma once

#include <daedal/terrain.hpp>

#include "terrain/holdings.hpp"
#include "terrain/look/paint.hpp"

namespace daedal::terrain {

// The ground is a grid of plots, each with room for one. What stands there depends on the seed
// alone. The plots within reach are kept in a square that wraps round as the camera moves.
class ScatterField {
 public:
  struct Land {
    const Heightmap& heightmap;
    const Paint& paint;
    float water_level;
  };

  ScatterField(Holdings& holdings, const Land& land, const Scatter& scatter, std::uint32_t seed);

  // Returns how many show.
  std::size_t update(const glm::vec3& eye);

 private:
  struct Plot {
    glm::ivec2 at{-1};
    glm::vec3 position{0.0F};
    float reach = 0;  // Its own; 0 if nothing stands here.
    int growth = 0;
    Node node{};  // While it has grown at all.
  };

  [[nodiscard]] Plot survey(glm::ivec2 at) const;
  [[nodiscard]] bool suits(const glm::vec3& position, float luck) const;
  Node add_node();
  void set_growth(Plot& plot, int growth);

  Holdings& holdings_;
  Land land_;
  Scatter scatter_;
  std::uint32_t seed_;
  // The limits of the ground's normal's y.
  float least_upness_;
  float most_upness_;
  int side_;
  std::vector<Plot> plots_;
  std::vector<Node> spare_nodes_;
  std::size_t node_count_ = 0;
};

}  // namespace daedal::terrain

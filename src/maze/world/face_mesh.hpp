// From a list of textured rectangles to a mesh with one group for each material.
#pragma once

#include <cstdint>
#include <daedal/handle.hpp>
#include <daedal/mesh.hpp>
#include <span>
#include <vector>

#include "toolkit/mesh_lists.hpp"

namespace daedal::maze {

// A part of a texture, from (0, 0) at its bottom left to (1, 1).
struct Patch {
  glm::vec2 min{0.0F};
  glm::vec2 max{1.0F};
};

// A rectangle, described as seen from its front.
struct Face {
  glm::vec3 corner;  // Bottom left.
  glm::vec3 across;
  glm::vec3 up;
  Material material;
  Patch patch{};
  int pieces = 1;  // Along each side.
  // Its bottom left and bottom right corner are cut off this far, as a share of `up`.
  glm::vec2 raised{0.0F};
  bool stands_alone = false;  // It gets a group to itself, as the engine wants of a mirror.
};

// It keeps its memory from one mesh to the next.
class FaceMesh {
 public:
  void build(std::span<const Face> faces);

  // Both are valid until the next `build`.
  [[nodiscard]] MeshDesc desc() const;
  [[nodiscard]] std::span<const Material> materials() const { return materials_; }

 private:
  void add(const Face& face);
  void end_group(std::uint32_t slot);

  toolkit::MeshLists lists_;
  std::vector<MeshGroup> groups_;
  std::vector<Material> materials_;
  std::uint32_t grouped_ = 0;  // How many indices the groups hold.
};

}  // namespace daedal::maze

// One mesh's triangles in Embree, which any number of instances may place.
#pragma once

#include <span>
#include <vector>

#include "resources/mesh.hpp"
#include "scene/rays/embree.hpp"

namespace daedal {

// It has its own copy of the triangles, so it may outlive the mesh. Embree numbers its geometries
// as the mesh does its parts.
class Shape {
 public:
  explicit Shape(RTCDevice device) : device_(device) {}

  // Takes a mesh's triangles with these positions. Where only those have changed, it refits.
  void assign(const MeshResource& mesh, std::span<const glm::vec3> positions, bool will_change);

  [[nodiscard]] RTCScene scene() const { return scene_.get(); }
  [[nodiscard]] const glm::vec3& corner(std::uint32_t part, std::uint32_t triangle, int k) const {
    return positions_[indices_[parts_[part].first_index + 3 * triangle + k]];
  }

 private:
  [[nodiscard]] bool has_triangles_of(const MeshResource& mesh, std::size_t vertex_count) const;
  void rebuild();

  RTCDevice device_;
  std::vector<glm::vec3> positions_;  // And one more, since Embree reads 16 bytes of each.
  std::vector<std::uint32_t> indices_;
  std::vector<MeshPart> parts_;
  embree::Scene scene_;
  bool refits_ = false;
};

}  // namespace daedal

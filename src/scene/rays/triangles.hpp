// A mesh's triangles as one Embree geometry.
#pragma once

#include <span>
#include <vector>

#include "resources/mesh.hpp"
#include "scene/rays/embree.hpp"

namespace daedal {

// It has its own copy of them, part after part, so it may outlive the mesh.
class Triangles {
 public:
  // Takes a mesh's triangles with these positions. Where only those have changed and `will_change`
  // was set before, Embree refits, and this returns false. Otherwise `geometry()` is a new one.
  bool assign(RTCDevice device, const MeshResource& mesh, std::span<const glm::vec3> positions,
              bool will_change);

  [[nodiscard]] RTCGeometry geometry() const { return geometry_.get(); }

  // Embree's number for a triangle, as its part and its number in that.
  [[nodiscard]] glm::uvec2 locate(std::uint32_t number) const {
    const std::uint32_t part = parts_[number];
    return {part, number - firsts_[part]};
  }
  [[nodiscard]] const glm::vec3& corner(std::uint32_t part, std::uint32_t triangle, int k) const {
    return positions_[indices_[3 * (firsts_[part] + triangle) + k]];
  }

 private:
  [[nodiscard]] bool has_triangles_of(const MeshResource& mesh, std::size_t vertex_count) const;
  void copy_triangles(const MeshResource& mesh);

  std::vector<glm::vec3> positions_;  // And one more, since Embree reads 16 bytes of each.
  std::vector<std::uint32_t> indices_;
  std::vector<std::uint32_t> parts_;   // By triangle.
  std::vector<std::uint32_t> firsts_;  // Each part's first triangle, and then their count.
  embree::Geometry geometry_;
  bool refits_ = false;
};

// What one row of the instance table shows to rays.
struct RowTriangles {
  const Triangles* triangles = nullptr;  // Null if it shows none.
  bool is_mirrored = false;              // Embree then takes its fronts for backs.
};

}  // namespace daedal

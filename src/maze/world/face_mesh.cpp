// From a list of textured rectangles to a mesh with one group for each material.
#include "maze/world/face_mesh.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace daedal::maze {

void FaceMesh::build(std::span<const Face> faces) {
  lists_.clear();
  groups_.clear();
  materials_.clear();
  grouped_ = 0;

  for (const Face& face : faces) {
    if (std::ranges::find(materials_, face.material) == materials_.end()) {
      materials_.push_back(face.material);
    }
  }
  for (std::uint32_t slot = 0; slot < materials_.size(); ++slot) {
    for (const Face& face : faces) {
      if (face.material != materials_[slot]) continue;
      if (face.stands_alone) end_group(slot);
      add(face);
      if (face.stands_alone) end_group(slot);
    }
    end_group(slot);
  }
}

void FaceMesh::end_group(std::uint32_t slot) {
  const auto end = static_cast<std::uint32_t>(lists_.indices.size());
  if (end > grouped_) groups_.push_back({grouped_, end - grouped_, slot});
  grouped_ = end;
}

MeshDesc FaceMesh::desc() const {
  MeshDesc mesh = lists_.desc();
  mesh.groups = groups_;
  return mesh;
}

void FaceMesh::add(const Face& face) {
  const glm::vec3 normal = glm::normalize(glm::cross(face.across, face.up));
  const glm::vec4 tangent(glm::normalize(face.across), 1.0F);
  const auto row_length = static_cast<std::uint32_t>(face.pieces + 1);
  for (int row = 0; row <= face.pieces; ++row) {
    for (int column = 0; column <= face.pieces; ++column) {
      if (row < face.pieces && column < face.pieces) {
        const auto here = static_cast<std::uint32_t>(lists_.positions.size());
        const std::uint32_t above = here + row_length;
        lists_.indices.insert(lists_.indices.end(),
                              {here, here + 1, above + 1, here, above + 1, above});
      }
      glm::vec2 share = glm::vec2(column, row) / float(face.pieces);
      share.y += glm::mix(face.raised.x, face.raised.y, share.x) * (1 - share.y);
      const glm::vec2 in_texture = glm::mix(face.patch.min, face.patch.max, share);
      lists_.positions.push_back(face.corner + face.across * share.x + face.up * share.y);
      lists_.normals.push_back(normal);
      lists_.uvs.emplace_back(in_texture.x, 1 - in_texture.y);
      lists_.tangents.push_back(tangent);
    }
  }
}

}  // namespace daedal::maze

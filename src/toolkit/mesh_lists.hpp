// The lists that a generated mesh is gathered in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/mesh.hpp>
#include <vector>

namespace daedal::toolkit {

// Each list of attributes has an entry for every position, or stays empty.
struct MeshLists {
  // Keeps the memory.
  void clear() {
    positions.clear();
    normals.clear();
    uvs.clear();
    tangents.clear();
    colors.clear();
    indices.clear();
  }

  // Makes triangles of the last positions, which go counter-clockwise round a convex face.
  void close_face(std::size_t corners) {
    const auto hub = static_cast<std::uint32_t>(positions.size() - corners);
    for (std::uint32_t corner = hub + 2; corner < positions.size(); ++corner) {
      indices.insert(indices.end(), {hub, corner - 1, corner});
    }
  }

  // Valid until the next change.
  [[nodiscard]] MeshDesc desc() const {
    return {.positions = positions,
            .normals = normals,
            .uvs = uvs,
            .tangents = tangents,
            .colors = colors,
            .indices = indices};
  }

  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec4> tangents;
  std::vector<glm::vec4> colors;
  std::vector<std::uint32_t> indices;
};

}  // namespace daedal::toolkit

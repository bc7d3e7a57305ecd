// The triangles of the ready-made shapes.
#pragma once

#include <cstdint>
#include <daedal/shape.hpp>
#include <vector>

namespace daedal {

struct ShapeMesh {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec2> uvs;
  std::vector<std::uint32_t> indices;
};

// Where faces meet, their positions have the same bits, so a solid has no cracks.
ShapeMesh build_shape(const ShapeDesc& desc);

}  // namespace daedal

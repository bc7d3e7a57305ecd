// assimp's vectors, matrices and colours as the engine's.
#pragma once

#include <assimp/types.h>

#include "core/geometry.hpp"

namespace daedal {

inline glm::vec3 vector_of(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }

inline glm::mat4 matrix_of(const aiMatrix4x4& rows) {
  glm::mat4 matrix(1.0F);
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) matrix[column][row] = rows[row][column];
  }
  return matrix;
}

// These formats' colours were shown as they are, which makes them sRGB.
inline glm::vec4 linear_color_of(const aiColor4D& color) {
  const auto within_one = [](float channel) {
    return channel > 0 ? std::min(channel, 1.0F) : 0.0F;
  };
  return {from_srgb({within_one(color.r), within_one(color.g), within_one(color.b)}),
          within_one(color.a)};
}

}  // namespace daedal

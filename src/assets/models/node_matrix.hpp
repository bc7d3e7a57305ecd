// Splits a node's matrix into scale, rotation and translation.
#pragma once

#include <daedal/math.hpp>

namespace daedal {

// Mirrored and flattened matrices are kept. Shear is lost. The matrix must be finite.
Transform transform_of_matrix(const glm::mat4& matrix);

// Whether the matrix's axes are visibly not at right angles.
bool is_sheared(const glm::mat4& matrix);

}  // namespace daedal

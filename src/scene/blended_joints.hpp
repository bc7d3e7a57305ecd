// Skinning on the CPU: the weighted sum of the matrices that move one vertex.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x3.hpp>
#include <glm/mat4x4.hpp>
#include <span>

#include "core/four_lanes.hpp"

namespace daedal {

// Whole vectors are quicker to blend than a pose's own matrices. Their last row is 0.
inline void widen_joints(std::span<const glm::mat4x3> joints, std::span<glm::mat4> wide) {
  for (std::size_t i = 0; i < joints.size(); ++i) {
    for (int column = 0; column < 4; ++column) wide[i][column] = {joints[i][column], 0.0F};
  }
}

struct BlendedJoints {
  using Column = FourFloats;

  void add(const glm::mat4& joint, float weight) {
    const auto* columns = reinterpret_cast<const Column*>(&joint);
    x += columns[0] * weight;
    y += columns[1] * weight;
    z += columns[2] * weight;
    origin += columns[3] * weight;
  }
  void add(const glm::mat4* joints, const glm::u16vec4& numbers, const glm::vec4& weights) {
    add(joints[numbers.x], weights.x);
    add(joints[numbers.y], weights.y);
    add(joints[numbers.z], weights.z);
    add(joints[numbers.w], weights.w);
  }

  // These keep the fourth number.
  void move(const glm::vec4& point, glm::vec4& out) const { apply(point, origin, out); }
  void turn(const glm::vec4& direction, glm::vec4& out) const { apply(direction, Column{}, out); }

  Column x{};
  Column y{};
  Column z{};
  Column origin{};

 private:
  void apply(const glm::vec4& value, const Column& offset, glm::vec4& out) const {
    *reinterpret_cast<Column*>(&out) =
        x * value.x + y * value.y + z * value.z + (offset + Column{0, 0, 0, value.w});
  }
};

}  // namespace daedal

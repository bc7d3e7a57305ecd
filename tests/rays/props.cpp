#include "rays/props.hpp"

namespace daedal::test {

Shape box() {
  Shape shape;
  for (const glm::vec3 out :
       {glm::vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
    const Shape face = rectangle();
    const glm::vec3 right{out.y, out.z, out.x};
    for (const std::uint32_t index : face.indices) {
      shape.indices.push_back(static_cast<std::uint32_t>(shape.positions.size()) + index);
    }
    for (const glm::vec3& corner : face.positions) {
      shape.positions.push_back(out + right * corner.x + glm::cross(out, right) * corner.y);
    }
  }
  return shape;
}

Transform facing(const glm::vec3& normal, const glm::vec3& position, float half_side) {
  return {position, Camera::looking_at(normal, glm::vec3(0.0F)).rotation, glm::vec3(half_side)};
}

glm::vec3 random_point(Random& random, float reach) {
  glm::vec3 point;
  for (int axis = 0; axis < 3; ++axis) point[axis] = random.between(-reach, reach);
  return point;
}

}  // namespace daedal::test

// Writing poses as shaders/pose.glsl reads them.
#include "render/gpu/poses.hpp"

#include <glm/matrix.hpp>

#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {

glm::ivec3 stage_pose(const Pose& pose, Staging& table) {
  const std::size_t first_joint = table.next_texel();
  for (const glm::mat4x3& joint : pose.joints) {
    const glm::mat3x4 rows = glm::transpose(joint);
    table.append(std::as_bytes(std::span(&rows, 1)), table_texel_bytes);
  }
  const std::size_t first_morph = table.next_texel();
  for (std::size_t target = 0; target < pose.morph_weights.size(); ++target) {
    const float weight = pose.morph_weights[target];
    if (weight != 0) table.append_texel(glm::vec4(static_cast<float>(target), weight, 0.0F, 0.0F));
  }
  return {first_joint, first_morph, table.next_texel() - first_morph};
}

void Poses::begin_frame(std::size_t instances) {
  ++frame_;
  constexpr std::size_t spare = 1024;
  if (by_instance_.size() < instances) by_instance_.resize(2 * instances + spare);
}

ByteRange Poses::uniforms(const Draw& draw, const MeshCopy& mesh) {
  Staged& staged = by_instance_.at(draw.instance);
  if (staged.frame == frame_ && staged.mesh == &mesh) return staged.uniforms;

  const auto narrow = [](std::size_t count) { return static_cast<std::int32_t>(count); };
  const glm::ivec3 in_table = stage_pose(*draw.pose, stream_.table());
  const PoseUniforms block{.first_joint = in_table.x,
                           .first_morph = in_table.y,
                           .morph_count = in_table.z,
                           .vertex_count = narrow(draw.mesh->positions.size()),
                           .first_influence = narrow(mesh.bending.first_influence),
                           .first_displacement = narrow(mesh.bending.first_displacement),
                           .mesh_is_streamed = mesh.buffer ? 0U : 1U};
  staged = {frame_, &mesh, stream_.add(block)};
  return staged.uniforms;
}

}  // namespace daedal::gpu

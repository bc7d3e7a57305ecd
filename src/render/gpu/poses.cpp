// Writing poses as shaders/pose.glsl reads them.
#include "render/gpu/poses.hpp"

#include <glm/matrix.hpp>

namespace daedal::gpu {
namespace {

std::int32_t shader_int(std::size_t count) { return static_cast<std::int32_t>(count); }

}  // namespace

StagedPose stage_pose(const Pose& pose, Staging& table) {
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
  return {shader_int(first_joint), shader_int(first_morph),
          shader_int(table.next_texel() - first_morph)};
}

void Poses::begin_frame(std::size_t instances) {
  ++frame_;
  constexpr std::size_t spare = 1024;
  if (by_instance_.size() < instances) by_instance_.resize(2 * instances + spare);
}

ByteRange Poses::uniforms(const Draw& draw, const MeshCopy& mesh) {
  Staged& staged = by_instance_.at(draw.instance);
  if (staged.frame == frame_ && staged.mesh == &mesh) return staged.uniforms;

  const PoseUniforms block{.staged = stage_pose(*draw.pose, stream_.table()),
                           .vertex_count = shader_int(draw.mesh->positions.size()),
                           .first_influence = shader_int(mesh.bending.first_influence),
                           .first_displacement = shader_int(mesh.bending.first_displacement),
                           .mesh_is_streamed = mesh.buffer ? 0U : 1U};
  staged = {frame_, &mesh, stream_.add(block)};
  return staged.uniforms;
}

}  // namespace daedal::gpu

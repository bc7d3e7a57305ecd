// Making and refreshing the GPU's copies of meshes, textures and environment maps.
#include "render/gpu/copies.hpp"

#include "render/gpu/device_limits.hpp"
#include "render/gpu/target_textures.hpp"

namespace daedal::gpu {
namespace {

struct SampledCopy : DeviceCopy {
  std::unique_ptr<Sampled> texture;
};

std::shared_ptr<Buffer> upload_shared_indices(Device& device, const MeshResource& mesh,
                                              Staging& scratch) {
  if (!mesh.indices.is_shared()) return nullptr;
  auto buffer = std::static_pointer_cast<Buffer>(mesh.indices.gpu_buffer().lock());
  if (buffer) return buffer;
  scratch.clear();
  scratch.append_indices(mesh);
  buffer = device.create_static_buffer(scratch.bytes());
  mesh.indices.gpu_buffer() = buffer;
  return buffer;
}

}  // namespace

void MeshCopy::stage(const MeshResource& mesh, Staging& staging) {
  bending = staging.append_bending(mesh);  // First, since a table may end before its buffer does.
  layout = staging.append(mesh, shared_indices.get());
}

MeshCopy& upload_mesh(Device& device, const MeshResource& mesh, Staging& scratch) {
  return current_copy<MeshCopy>(mesh.copies.gpu, mesh.version, [&](MeshCopy& copy) {
    copy.shared_indices = upload_shared_indices(device, mesh, scratch);
    if (mesh.dynamic) return copy.buffer.reset();
    scratch.clear();
    copy.stage(mesh, scratch);
    check_table_fits(device, "a mesh's joints and morph targets", copy.bending.end);
    if (copy.buffer) {
      device.replace(*copy.buffer, scratch.bytes());
    } else {
      copy.buffer = device.create_static_buffer(scratch.bytes());
    }
  });
}

const Sampled& texture_copy(Device& device, const TextureResource& texture) {
  if (texture.shows_target) return target_texture_copy(device, texture);
  const auto upload = [&](SampledCopy& copy) {
    const Size size = texture.levels.front().size();
    if (texture.is_skybox) {
      check_fits(device, "skybox face", {size.width, size.width}, device.info().max_cube_side);
    } else {
      check_fits(device, "texture", size, device.info().max_texture_side);
    }
    copy.texture = device.create_texture(texture);
  };
  return *current_copy<SampledCopy>(texture.copies.gpu, texture.version, upload).texture;
}

const Sampled& reflections_copy(Device& device, const EnvironmentMapResource& map) {
  const auto upload = [&](SampledCopy& copy) {
    copy.texture = device.create_texture(reflection_atlas::size, map.reflections);
  };
  return *current_copy<SampledCopy>(map.copies.gpu, map.version, upload).texture;
}

}  // namespace daedal::gpu

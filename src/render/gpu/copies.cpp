// Making and refreshing the GPU's copies of meshes, textures and targets.
#include "render/gpu/copies.hpp"

#include <algorithm>
#include <string_view>

#include "core/fail.hpp"

namespace daedal::gpu {
namespace {

template <typename Object>
struct ObjectCopy : DeviceCopy {
  std::unique_ptr<Object> object;
};

void check_fits(const Device& device, std::string_view what, Size size, int max_side) {
  if (std::max(size.width, size.height) <= max_side) return;
  fail(ErrorKind::limit, "a {} of {}x{} is too large for {}, whose limit is {} a side", what,
       size.width, size.height, device.info().name, max_side);
}

}  // namespace

MeshCopy& upload_mesh(Device& device, const MeshResource& mesh, Staging& scratch) {
  return current_copy<MeshCopy>(mesh.copies.gpu, mesh.version, [&](MeshCopy& copy) {
    if (mesh.dynamic) return copy.buffer.reset();
    scratch.clear();
    copy.layout = scratch.append(mesh);
    if (copy.buffer) {
      device.replace(*copy.buffer, scratch.bytes());
    } else {
      copy.buffer = device.create_static_buffer(scratch.bytes());
    }
  });
}

const Sampled& texture_copy(Device& device, const TextureResource& texture) {
  using Copy = ObjectCopy<Sampled>;
  const auto upload = [&](Copy& copy) {
    const Size size = texture.levels.front().size();
    if (texture.is_skybox) {
      check_fits(device, "skybox face", {size.width, size.width}, device.info().max_cube_side);
    } else {
      check_fits(device, "texture", size, device.info().max_texture_side);
    }
    copy.object = device.create_texture(texture);
  };
  return *current_copy<Copy>(texture.copies.gpu, texture.version, upload).object;
}

Framebuffer& target_copy(Device& device, TargetResource& target) {
  using Copy = ObjectCopy<Framebuffer>;
  const auto create = [&](Copy& copy) {
    check_fits(device, "target", target.image.size(), device.info().max_framebuffer_side);
    copy.object = device.create_framebuffer(target.image.size());
  };
  return *current_copy<Copy>(target.copies.gpu, target.version, create).object;
}

}  // namespace daedal::gpu

// Records lists of draws, binding only what differs from the draw before.
#pragma once

#include <span>

#include "frame/snapshot.hpp"
#include "render/gpu/poses.hpp"
#include "render/gpu/recording.hpp"

namespace daedal::gpu {

class DrawRecorder {
 public:
  explicit DrawRecorder(Recording& recording) : recording_(recording), poses_(recording.stream) {}

  void begin_frame(std::span<const Instance> instances);
  // Inside a pass that has bound its view. As occluders, only solid triangles are drawn.
  void record(std::span<const Draw> draws, const ListVariant& list);

 private:
  const MeshCopy& prepare_geometry(const MeshResource& mesh);
  void bind_mirror(const Mirror& mirror, ByteRange& uniforms);
  void bind_material(const Surface& surface, const Variant& variant);
  void bind_effect_textures(const BoundEffect& effect, const Variant& variant);
  void bind_objects(std::span<const Draw> run);
  void bind_pose(const Draw& draw, const MeshCopy& mesh);

  Recording& recording_;
  Poses poses_;
  std::span<const Instance> instances_;
};

}  // namespace daedal::gpu

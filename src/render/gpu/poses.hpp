// Puts each pose into the frame's stream once, however many views and parts draw it.
//
// In the stream's table a joint is the three rows of its matrix, and a morph target whose weight
// is not 0 is one texel: its number and that weight, as floats.
#pragma once

#include <cstdint>
#include <vector>

#include "frame/snapshot.hpp"
#include "render/gpu/copies.hpp"
#include "render/gpu/frame_stream.hpp"
#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {

StagedPose stage_pose(const Pose& pose, Staging& table);

class Poses {
 public:
  explicit Poses(FrameStream& stream) : stream_(stream) {}

  // For each snapshot, of which one stream may hold many.
  void begin_frame(std::size_t instances);
  // The `PoseUniforms` of a draw that has a pose.
  ByteRange uniforms(const Draw& draw, const MeshCopy& mesh);

 private:
  struct Staged {
    std::uint64_t frame = 0;
    const MeshCopy* mesh = nullptr;
    ByteRange uniforms;
  };

  FrameStream& stream_;
  std::uint64_t frame_ = 0;
  std::vector<Staged> by_instance_;
};

}  // namespace daedal::gpu

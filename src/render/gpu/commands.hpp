// A frame's calls to the device. They are recorded first and issued later, because resources and
// pipelines must be made outside passes, and the frame's stream has no place until it is complete.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "render/gpu/copies.hpp"
#include "render/gpu/device.hpp"
#include "render/gpu/frame_stream.hpp"

namespace daedal::gpu {

// Each stands for the function of `Device` with its name.
namespace command {
struct Copy {
  const Sampled* source;
  const Sampled* destination;
  int level;
};
struct BeginPass {
  PassDesc pass;
};
struct EndPass {};
struct SetArea {
  Area area;
  std::optional<glm::vec4> clear_color;
};
struct BindPipeline {
  const Pipeline* pipeline;
};
struct BindGeometry {
  const MeshCopy* mesh;
};
struct BindUniforms {
  UniformSlot slot;
  ByteRange in_stream;
};
struct BindTexture {
  SamplerSlot slot;
  const Sampled* texture;
};
struct BindTable {
  SamplerSlot slot;
  const Buffer* buffer = nullptr;  // Null for the stream.
};
struct DrawIndexed {
  std::uint32_t first_index;
  std::uint32_t count;
  bool mirrored;
  std::uint32_t instances;
};
struct DrawGenerated {
  std::uint32_t vertex_count;
};
inline constexpr DrawGenerated draw_screen_triangle{3};  // With shaders/screen_vertex.glsl.
}  // namespace command

using Command = std::variant<command::Copy, command::BeginPass, command::EndPass, command::SetArea,
                             command::BindPipeline, command::BindGeometry, command::BindUniforms,
                             command::BindTexture, command::BindTable, command::DrawIndexed,
                             command::DrawGenerated>;

class CommandList {
 public:
  CommandList();

  void clear();
  void add(const Command& command) { commands_.push_back(command); }
  // Makes the next `issue` stop here, which must be outside passes.
  void pause() { pause_ = commands_.size(); }
  // Goes on from where it last stopped. The stream must have been uploaded.
  void issue(Device& device, const FrameStream& stream);

 private:
  std::vector<Command> commands_;
  std::size_t issued_ = 0;
  std::optional<std::size_t> pause_;
};

}  // namespace daedal::gpu

// Issuing recorded commands.
#include "render/gpu/commands.hpp"

namespace daedal::gpu {
namespace {

constexpr std::size_t initial_commands = 8192;

struct Issuer {
  void operator()(const command::Copy& copy) const {
    device.copy(*copy.source, *copy.destination, copy.level);
  }
  void operator()(const command::BeginPass& begin) const { device.begin_pass(begin.pass); }
  void operator()(const command::EndPass& /*end*/) const { device.end_pass(); }
  void operator()(const command::SetArea& set) const { device.set_area(set.area, set.clear_color); }
  void operator()(const command::BindPipeline& bind) const { device.bind_pipeline(*bind.pipeline); }
  void operator()(const command::BindGeometry& bind) const {
    if (bind.mesh->buffer) {
      device.bind_geometry(*bind.mesh->buffer, 0, bind.mesh->layout);
    } else {
      device.bind_geometry(stream.buffer(), stream.offset(), bind.mesh->layout);
    }
  }
  void operator()(const command::BindUniforms& bind) const {
    device.bind_uniforms(bind.slot, stream.buffer(),
                         {stream.offset() + bind.in_stream.offset, bind.in_stream.size});
  }
  void operator()(const command::BindTexture& bind) const {
    device.bind_texture(bind.slot, *bind.texture);
  }
  void operator()(const command::BindTable& bind) const {
    device.bind_table(bind.slot, bind.buffer != nullptr ? *bind.buffer : stream.buffer());
  }
  void operator()(const command::DrawIndexed& draw) const {
    device.draw_indexed(draw.first_index, draw.count, draw.mirrored, draw.instances);
  }
  void operator()(const command::DrawGenerated& draw) const {
    device.draw_generated(draw.vertex_count);
  }

  Device& device;
  const FrameStream& stream;
};

}  // namespace

CommandList::CommandList() { commands_.reserve(initial_commands); }

void CommandList::clear() {
  commands_.clear();
  issued_ = 0;
  pause_.reset();
}

void CommandList::issue(Device& device, const FrameStream& stream) {
  const Issuer issuer{device, stream};
  const std::size_t end = pause_.value_or(commands_.size());
  pause_.reset();
  for (; issued_ < end; ++issued_) std::visit(issuer, commands_[issued_]);
}

}  // namespace daedal::gpu

#include "assets/models/gltf/writer.hpp"

#include <algorithm>

#include "assets/models/gltf/material_writer.hpp"
#include "assets/models/gltf/mesh_writer.hpp"
#include "assets/models/gltf/node_writer.hpp"

namespace daedal::gltf {
namespace {

// The channel's weights, cut or padded to one for each morph target.
std::vector<float> weights_for_targets(const Channel& channel, std::size_t targets) {
  const std::size_t rows =
      channel.times.size() * (channel.interpolation == Interpolation::cubic ? 3 : 1);
  const std::size_t width = channel.values.size() / rows;
  std::vector<float> weights(rows * targets);
  for (std::size_t row = 0; row < rows; ++row) {
    std::ranges::copy(std::span(channel.values).subspan(row * width, std::min(width, targets)),
                      weights.data() + row * targets);
  }
  return weights;
}

void write_clip_channel(const Channel& channel, const ModelFile& model, JsonTree& animation,
                        Output& output) {
  const bool is_weights = channel.property == AnimatedProperty::morph_weights;
  const std::size_t targets = morph_target_count(model, model.nodes[channel.node]);
  if (is_weights && targets == 0) return;

  JsonTree& entry = animation["channels"].append();
  entry["target"]["node"].set_whole(channel.node);
  entry["target"]["path"].set_text(animated_path_names[static_cast<std::size_t>(channel.property)]);

  JsonTree& sampler = Output::add_linked(animation["samplers"], entry["sampler"]);
  sampler["interpolation"].set_text(
      interpolation_names[static_cast<std::size_t>(channel.interpolation)]);
  JsonTree& times = output.add_floats(sampler["input"], channel.times);
  times["min"].append().set_number(channel.times.front());
  times["max"].append().set_number(channel.times.back());
  if (is_weights) {
    output.add_floats(sampler["output"], weights_for_targets(channel, targets));
  } else {
    output.add_accessor(sampler["output"], std::as_bytes(std::span(channel.values)),
                        ComponentType::float32,
                        channel.property == AnimatedProperty::rotation ? 4 : 3, ViewTarget::other);
  }
}

}  // namespace

std::string write_glb(const ModelFile& model, std::span<const ImageFile> images) {
  Output output;
  output.root()["asset"]["version"].set_text("2.0");
  output.root()["asset"]["generator"].set_text("Daedal");
  Output::own_extras(output.root()["asset"])["format"].set_whole(own_extras_format);
  write_nodes(model, output);
  write_materials(model, images, output);
  for (const Clip& clip : model.clips) {
    JsonTree& animation = output.root()["animations"].append();
    animation.set_name(clip.name);
    for (const Channel& channel : clip.channels) {
      write_clip_channel(channel, model, animation, output);
    }
  }
  return output.finish();
}

}  // namespace daedal::gltf

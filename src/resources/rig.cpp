#include "resources/rig.hpp"

#include <algorithm>
#include <map>

namespace daedal {
namespace {

std::vector<float> rest_value_of(const ModelNode& node, AnimatedProperty property) {
  const auto& [position, rotation, scale] = node.transform;
  switch (property) {
    case AnimatedProperty::position:
      return {position.x, position.y, position.z};
    case AnimatedProperty::rotation:
      return {rotation.x, rotation.y, rotation.z, rotation.w};
    case AnimatedProperty::scale:
      return {scale.x, scale.y, scale.z};
    case AnimatedProperty::morph_weights:
      break;
  }
  return node.morph_weights;
}

}  // namespace

double Clip::duration() const {
  float last = 0;
  for (const Channel& channel : channels) {
    if (!channel.times.empty()) last = std::max(last, channel.times.back());
  }
  return last;
}

std::size_t values_per_key(const Channel& channel) {
  return channel.interpolation == Interpolation::cubic ? 3 : 1;
}

std::size_t width_of(const Channel& channel) {
  if (channel.property == AnimatedProperty::morph_weights) {
    return channel.values.size() / (channel.times.size() * values_per_key(channel));
  }
  return channel.property == AnimatedProperty::rotation ? 4 : 3;
}

Rig::Rig(ModelDesc checked) : desc(std::move(checked)), morph_tracks(desc.nodes.size()) {
  std::map<std::pair<std::uint32_t, AnimatedProperty>, std::uint32_t> numbers;
  const auto track_for = [&](std::uint32_t node, AnimatedProperty property, std::size_t width) {
    const auto [found, is_new] = numbers.try_emplace({node, property}, tracks.size());
    const std::uint32_t number = found->second;
    if (is_new) tracks.push_back({.node = node, .property = property});
    tracks[number].width = std::max(tracks[number].width, width);
    if (property == AnimatedProperty::morph_weights) morph_tracks[node] = number;
    return number;
  };

  for (std::uint32_t node = 0; node < desc.nodes.size(); ++node) {
    const std::size_t weights = desc.nodes[node].morph_weights.size();
    if (weights != 0) track_for(node, AnimatedProperty::morph_weights, weights);
  }
  for (const Clip& clip : desc.clips) {
    RigClip& laid_out = clips.emplace_back();
    laid_out.duration = clip.duration();
    for (const Channel& channel : clip.channels) {
      laid_out.tracks.push_back(track_for(channel.node, channel.property, width_of(channel)));
    }
  }
  for (Track& track : tracks) {
    track.offset = rest.size();
    const std::vector<float> value = rest_value_of(desc.nodes[track.node], track.property);
    rest.insert(rest.end(), value.begin(), value.end());
    rest.resize(track.offset + track.width);
  }
}

}  // namespace daedal

#include "assets/models/gltf/animation.hpp"

#include <algorithm>

#include "assets/models/gltf/accessor.hpp"
#include "assets/models/gltf/choices.hpp"
#include "core/geometry.hpp"

namespace daedal::gltf {
namespace {

std::vector<float> read_key_times(const Accessor& input) {
  std::vector<float> times = input.read<float>();
  if (times.empty()) input.json().refuse("an animation needs at least one key");
  const auto early = std::ranges::is_sorted_until(times);
  if (early != times.end()) {
    input.json().refuse("time {} is before the one that it follows", early - times.begin());
  }
  return times;
}

void check_rotation_keys(const Channel& channel, const Json& place) {
  const bool is_cubic = channel.interpolation == Interpolation::cubic;
  for (std::size_t key = 0; key < channel.times.size(); ++key) {
    const float* xyzw = &channel.values[4 * (is_cubic ? 3 * key + 1 : key)];
    if (!is_rotation({xyzw[3], xyzw[0], xyzw[1], xyzw[2]})) {
      place.refuse("the rotation of key {} is not a unit quaternion", key);
    }
  }
}

Channel read_channel_keys(const Document& document, const Json& sampler, AnimatedProperty property,
                          std::size_t morph_targets) {
  Channel channel{.property = property, .times = read_key_times({document, sampler["input"]})};
  if (const Json interpolation = sampler["interpolation"]) {
    channel.interpolation = choice_of<Interpolation>(interpolation, interpolation_names);
  }
  const bool is_weights = property == AnimatedProperty::morph_weights;
  const std::size_t needed = channel.times.size() * (is_weights ? morph_targets : 1) *
                             (channel.interpolation == Interpolation::cubic ? 3 : 1);
  const Accessor output(document, sampler["output"]);
  if (output.count() != needed) {
    output.json().refuse("this has {} elements, but {} keys need {}", output.count(),
                         channel.times.size(), needed);
  }
  const bool is_rotation = property == AnimatedProperty::rotation;
  channel.values = output.read<float>(is_weights ? 1 : is_rotation ? 4 : 3);
  if (is_rotation) check_rotation_keys(channel, output.json());
  return channel;
}

}  // namespace

Skin read_skin(const Document& document, const Json& skin, const PlacedNodes& placed) {
  Skin result;
  for (const Json& joint : skin["joints"].items()) {
    result.joints.push_back(placed[joint.whole()]->number);
  }
  if (result.joints.empty()) skin["joints"].refuse("a skin needs at least one joint");

  if (const Json link = skin["inverseBindMatrices"]) {
    Accessor matrices(document, link);
    if (matrices.count() < result.joints.size()) {
      matrices.json().refuse("this has {} matrices, but the skin has {} joints", matrices.count(),
                             result.joints.size());
    }
    matrices.narrow(0, result.joints.size());
    result.inverse_bind_matrices = matrices.read<glm::mat4>();
  } else {
    result.inverse_bind_matrices.assign(result.joints.size(), glm::mat4(1.0F));
  }
  return result;
}

Clip read_clip(const Document& document, const Json& animation, const PlacedNodes& placed) {
  Clip clip{.name = std::string(animation["name"].text_or({}))};
  const Json channels = animation["channels"];
  for (std::size_t at = 0; at < channels.size(); ++at) {
    const Json target = channels.at(at)["target"];
    const Json sampler = channels.at(at)["sampler"].item_of(animation["samplers"]);
    // Without a node, the target is some extension's business.
    if (!target["node"]) continue;
    const std::optional<PlacedNode>& node =
        placed[target["node"].position_in(document.root["nodes"])];
    const auto property = choice_of<AnimatedProperty>(target["path"], animated_path_names);
    const bool is_weights = property == AnimatedProperty::morph_weights;
    if (!node || (is_weights && node->morph_targets == 0)) continue;

    Channel channel = read_channel_keys(document, sampler, property, node->morph_targets);
    channel.node = is_weights ? node->first_drawn : node->number;
    for (std::uint32_t copy = 1; is_weights && copy < node->drawn_count; ++copy) {
      document.source.reserve_memory(
          sizeof channel + (channel.times.size() + channel.values.size()) * sizeof(float),
          target.place());
      clip.channels.push_back(channel);
      ++channel.node;
    }
    clip.channels.push_back(std::move(channel));
  }
  return clip;
}

}  // namespace daedal::gltf

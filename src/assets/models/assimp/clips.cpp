#include "assets/models/assimp/clips.hpp"

#include <algorithm>

#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

double ticks_per_second_of(const aiAnimation& animation, LegacyFormat format) {
  if (animation.mTicksPerSecond > 0) return animation.mTicksPerSecond;
  // Direct3D assumed 4800, but many exporters that state no rate count frames.
  constexpr double most_frames = 1000;
  return format == LegacyFormat::directx && animation.mDuration > most_frames ? 4800 : 25;
}

// Adds a channel with these keys in order of time. `append` adds one key's numbers.
template <typename Key, typename Append>
void add_keyed_channel(Clip& clip, Channel channel, std::span<Key> keys, double ticks_per_second,
                       const Append& append) {
  std::multimap<float, const Key*> by_time;
  for (const Key& key : keys) {
    const double seconds = key.mTime / ticks_per_second;
    if (!(std::abs(seconds) <= std::numeric_limits<float>::max())) {
      fail(ErrorKind::bad_file, "clip \"{}\": a key's time is not finite",
           text::excerpt_of(clip.name));
    }
    by_time.emplace(static_cast<float>(seconds), &key);
  }
  for (const auto& [time, key] : by_time) {
    channel.times.push_back(time);
    append(*key, channel.values);
  }
  if (!keys.empty()) clip.channels.push_back(std::move(channel));
}

void append_vector_key(const aiVectorKey& key, std::vector<float>& values) {
  values.insert(values.end(), {key.mValue.x, key.mValue.y, key.mValue.z});
}

void append_rotation_key(const aiQuatKey& key, std::vector<float>& values) {
  values.insert(values.end(), {key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w});
}

void add_morph_channel(Clip& clip, const aiMeshMorphAnim& track, const MorphedNode& node,
                       double ticks_per_second) {
  const auto append_weights = [&](const aiMeshMorphKey& key, std::vector<float>& values) {
    const std::size_t first = values.size();
    values.resize(first + node.targets);
    for (unsigned at = 0; at < key.mNumValuesAndWeights; ++at) {
      if (key.mValues[at] >= node.targets) continue;
      values[first + key.mValues[at]] = static_cast<float>(key.mWeights[at]);
    }
  };
  add_keyed_channel(clip, {node.number, AnimatedProperty::morph_weights},
                    std::span(track.mKeys, track.mNumKeys), ticks_per_second, append_weights);
}

}  // namespace

Clip convert_clip(const aiAnimation& animation, LegacyFormat format, const NodeNames& names) {
  Clip clip{.name = animation.mName.C_Str()};
  const double rate = ticks_per_second_of(animation, format);
  for (const aiNodeAnim* track : std::span(animation.mChannels, animation.mNumChannels)) {
    const auto named = names.nodes.find(track->mNodeName.C_Str());
    if (named == names.nodes.end()) continue;
    const std::uint32_t node = named->second;
    add_keyed_channel(clip, {node, AnimatedProperty::position},
                      std::span(track->mPositionKeys, track->mNumPositionKeys), rate,
                      append_vector_key);
    add_keyed_channel(clip, {node, AnimatedProperty::rotation},
                      std::span(track->mRotationKeys, track->mNumRotationKeys), rate,
                      append_rotation_key);
    add_keyed_channel(clip, {node, AnimatedProperty::scale},
                      std::span(track->mScalingKeys, track->mNumScalingKeys), rate,
                      append_vector_key);
  }
  for (const aiMeshMorphAnim* track :
       std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
    // Some versions of assimp put a star and a number after the node's name.
    const std::string name = track->mName.C_Str();
    const auto [first, last] = names.morphed.equal_range(name.substr(0, name.rfind('*')));
    for (auto node = first; node != last; ++node)
      add_morph_channel(clip, *track, node->second, rate);
  }
  return clip;
}

}  // namespace daedal

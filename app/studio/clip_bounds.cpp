// Measuring a model at many moments of a clip.
#include "studio/clip_bounds.hpp"

#include <algorithm>
#include <vector>

namespace daedal::studio {
namespace {

// The keys catch brief extremes, and evenly spread moments catch the swings between keys.
std::vector<float> moments_of(const Clip& clip) {
  constexpr std::size_t max_keys = 128;
  constexpr int even_steps = 32;
  std::vector<float> keys;
  for (const Channel& channel : clip.channels) {
    keys.insert(keys.end(), channel.times.begin(), channel.times.end());
  }
  std::ranges::sort(keys);
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());

  const float duration = keys.empty() ? 0.0F : keys.back();
  std::vector<float> moments;
  for (int step = 0; step <= even_steps; ++step) {
    moments.push_back(duration * (static_cast<float>(step) / even_steps));
  }
  const std::size_t stride = keys.size() / max_keys + 1;
  for (std::size_t key = 0; key < keys.size(); key += stride) moments.push_back(keys[key]);
  return moments;
}

}  // namespace

Bounds bounds_over_clip(Scene& scene, Node model, const ModelDesc& desc, int clip) {
  // A loop would show its first pose in place of its last.
  scene.play(model, clip, {.loop = false});
  Bounds bounds;
  for (const float moment : moments_of(desc.clips[clip])) {
    scene.seek(model, moment);
    bounds.include(scene.bounds(model));
  }
  scene.play(model, clip);
  return bounds;
}

}  // namespace daedal::studio

// The pipelines of the post effects' passes.
#pragma once

#include <compare>
#include <map>
#include <memory>

#include "render/gpu/variant.hpp"

namespace daedal::gpu {

enum class PostStep {
  find_geometry,
  find_occlusion,
  smooth_occlusion,
  apply_occlusion,
  shrink_for_focus,
  summarise_circles,
  circles_around,
  gather_circles,
  apply_focus,
  summarise_streaks,
  streaks_around,
  gather_streaks,
  find_glow,
  shrink_glow,
  add_smaller_glow,
  apply_bloom,
};

struct PostVariant {
  // Only what the step depends on is taken from the view.
  PostVariant(PostStep its_step, const ViewSnapshot& view, int its_samples, std::size_t its_inputs,
              std::size_t its_outputs);
  auto operator<=>(const PostVariant&) const = default;

  PostStep step;
  std::size_t inputs;
  std::size_t outputs;
  int samples = 1;
  ToneMapping tone_mapping = ToneMapping::none;
  FogKind fog = FogKind::none;
  bool transparent = false;
};

// Builds each on first use, and keeps it.
class PostPipelines {
 public:
  const Pipeline& get(Device& device, const PostVariant& variant);

 private:
  std::map<PostVariant, std::unique_ptr<Pipeline>> pipelines_;
};

}  // namespace daedal::gpu

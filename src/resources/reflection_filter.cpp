#include "resources/reflection_filter.hpp"

#include <algorithm>
#include <bit>

#include "core/geometry.hpp"
#include "resources/environment_map.hpp"

namespace daedal {
namespace {

// A patch counts as one while its width is below about 1 / sqrt(this) of its distance.
constexpr float patch_fineness = 12;

// The bits of x and y in turn, which keeps each square of a quadtree together.
std::size_t quadtree_index(glm::uvec2 texel) {
  const auto spread = [](std::uint32_t bits) {
    bits = (bits | bits << 4U) & 0x0F0FU;
    bits = (bits | bits << 2U) & 0x3333U;
    return (bits | bits << 1U) & 0x5555U;
  };
  static_assert(reflection_atlas::largest_side <= 256);
  return spread(texel.x) | spread(texel.y) << 1U;
}

float squared_chord(const glm::vec3& one, const glm::vec3& other) {
  return glm::dot(one - other, one - other);
}

// GGX's D times NL, unscaled, for a viewer on the lobe's axis. `chord` is squared.
float lobe_weight(float chord, float alpha_squared) {
  const float root = alpha_squared + (1 - alpha_squared) * chord / 4;
  return std::max(1 - chord / 2, 0.0F) / (root * root);
}

}  // namespace

void ReflectionFilter::Patch::include(const Patch& other) {
  light += other.light;
  solid_angle += other.solid_angle;
  middle += other.middle;
  middle_of_light += other.middle_of_light;
}

void ReflectionFilter::Patch::centre() {
  middle = glm::normalize(middle);
  middle_of_light = direction_of(middle_of_light, middle);
}

ReflectionFilter::ReflectionFilter(const OctahedralMap& source)
    : tree_(std::countr_zero(static_cast<unsigned>(source.side))) {
  std::vector<Patch>& leaves = tree_.back();
  leaves.resize(static_cast<std::size_t>(source.side) * source.side);
  source.for_each_texel([&](glm::ivec2 texel, const glm::vec3& direction, float solid_angle) {
    const glm::vec3 light = source.at(texel) * solid_angle;
    leaves[quadtree_index(glm::min(texel, source.side - 1))].include(
        {light, solid_angle, direction * solid_angle, direction * (light.r + light.g + light.b)});
    darkest_ = glm::min(darkest_, source.at(texel));
    brightest_ = glm::max(brightest_, source.at(texel));
  });
  for (std::size_t depth = tree_.size() - 1; depth > 0; --depth) {
    tree_[depth - 1].resize(tree_[depth].size() / 4);
    for (std::size_t i = 0; i < tree_[depth].size(); ++i) {
      tree_[depth - 1][i / 4].include(tree_[depth][i]);
    }
  }
  for (std::vector<Patch>& patches : tree_) {
    for (Patch& patch : patches) patch.centre();
  }
}

// NOLINTNEXTLINE(misc-no-recursion): the tree is at most eight deep.
void ReflectionFilter::gather(Lobe& lobe, std::size_t depth, std::size_t first) const {
  for (std::size_t i = first; i < first + 4; ++i) {
    const Patch& patch = tree_[depth][i];
    const float chord = squared_chord(patch.middle, lobe.axis);
    // The lobe is flat within twice alpha of its axis, but must still end at the horizon.
    const float reach = std::min(chord + 4 * lobe.alpha_squared, 1.0F);
    if (depth + 1 < tree_.size() && patch.solid_angle * patch_fineness > reach) {
      gather(lobe, depth + 1, 4 * i);
      continue;
    }
    lobe.weight += patch.solid_angle * lobe_weight(chord, lobe.alpha_squared);
    lobe.light += patch.light *
                  lobe_weight(squared_chord(patch.middle_of_light, lobe.axis), lobe.alpha_squared);
  }
}

OctahedralMap ReflectionFilter::level(int level) const {
  // The inverse of `level_for`.
  const float roughness = 1 - std::sqrt(1 - float(level) / (reflection_atlas::levels - 1));
  const float alpha = roughness * roughness;
  OctahedralMap blurred(reflection_atlas::side_of(level));
  blurred.for_each_texel([&](glm::ivec2 texel, const glm::vec3& direction, float /*solid_angle*/) {
    // Twins must agree, or the fold would show.
    if (const glm::ivec2 twin = blurred.first_twin_of(texel); twin != texel) {
      blurred.at(texel) = blurred.at(twin);
      return;
    }
    Lobe lobe{direction, alpha * alpha};
    gather(lobe, 0, 0);
    // A mean lies between its extremes; rounding must not make an even light uneven.
    blurred.at(texel) = glm::clamp(lobe.light / lobe.weight, darkest_, brightest_);
  });
  return blurred;
}

}  // namespace daedal

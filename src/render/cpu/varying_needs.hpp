// Which of the quantities that vary over a triangle a surface's shading reads.
#pragma once

#include <algorithm>
#include <array>

#include "render/cpu/shading_context.hpp"

namespace daedal::cpu {

// Which attributes a surface's shading reads.
struct VaryingNeeds {
  VaryingNeeds() = default;
  VaryingNeeds(const Surface& surface, const ViewSnapshot& view)
      : uv{(surface.slots & ~surface.second_uv_slots) != 0, surface.second_uv_slots != 0},
        color_channels(!surface.has(feature::vertex_colors)            ? 0
                       : surface.has(feature::blend | feature::cutout) ? 4
                                                                       : 3),
        normal(surface.has(feature::lit)),
        tangents(has_normal_map(surface)),
        position(view.kind == ViewKind::ground_truth || view.fog.is_on() ||
                 (normal && (!is_matte(surface) || surface.has(feature::receives_shadows) ||
                             !view.lighting.point_lights.empty()))),
        position_slopes(surface.has(feature::waves)) {}

  // Adds those that an effect reads, which may be null.
  [[nodiscard]] VaryingNeeds with(const DrawEffect* effect) const {
    using effects::Field;
    VaryingNeeds all = *this;
    if (effect == nullptr) return all;
    all.uv = {uv[0] || effect->reads(Field::uv), uv[1] || effect->reads(Field::second_uv)};
    if (color_channels != 0 || effect->reads(Field::vertex_color)) all.color_channels = 4;
    all.tangents |= effect->reads(Field::tangent) || effect->reads(Field::bitangent);
    all.normal |=
        all.tangents || effect->reads(Field::vertex_normal) || effect->reads(Field::normal);
    all.position |= effect->reads(Field::position);
    all.position_slopes |= effect->reads_slopes(Field::position);
    all.normal_slopes = effect->reads_slopes(Field::vertex_normal);
    return all;
  }

  [[nodiscard]] VaryingNeeds with(const VaryingNeeds& other) const {
    VaryingNeeds all = other;
    all.uv = {uv[0] || other.uv[0], uv[1] || other.uv[1]};
    all.color_channels = std::max(color_channels, other.color_channels);
    all.normal |= normal;
    all.tangents |= tangents;
    all.position |= position;
    all.position_slopes |= position_slopes;
    all.normal_slopes |= normal_slopes;
    return all;
  }

  [[nodiscard]] bool any() const {
    return uv[0] || uv[1] || color_channels != 0 || normal || position;
  }

  std::array<bool, varying::uv_sets.size()> uv{};
  int color_channels = 0;
  bool normal = false;
  bool tangents = false;
  bool position = false;
  bool position_slopes = false;
  bool normal_slopes = false;
};

}  // namespace daedal::cpu

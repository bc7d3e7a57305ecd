// Chooses the squares that a directional light's shadow layers cover.
#pragma once

#include <array>
#include <span>

#include "frame/shadow_projection.hpp"
#include "frame/view_geometry.hpp"

namespace daedal {

inline constexpr int max_cascades = 4;

struct CascadeInput {
  const ViewGeometry& geometry;
  glm::dmat3 light_space;
  // In the light's space: around all casters, and around each receiver in view.
  Bounds casters;
  std::span<const Bounds> receivers;
  float shadow_distance;
  int side;
};

// The coarsest first.
struct Cascades {
  std::array<ShadowSquare, max_cascades> squares{};
  int count = 0;
};

// Widths change only in steps and squares move by whole texels, so shadows do not swim as the
// camera moves.
Cascades choose_cascades(const CascadeInput& input);

}  // namespace daedal

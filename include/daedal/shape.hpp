// Ready-made geometry, for `Engine::create_shape`.
#pragma once

#include <daedal/math.hpp>
#include <string_view>

namespace daedal {

/// The simple solids, and a plane. A texture lies once on each flat face, and wraps once round.
enum class ShapeType {
  box,
  sphere,    ///< An ellipsoid, if its sizes differ.
  cylinder,  ///< Upright, and closed.
  cone,      ///< Likewise, with its tip up.
  plane,     ///< A level rectangle that faces up. It has no height.
};

/// A shape's kind, size and place.
struct ShapeDesc {
  ShapeType type = ShapeType::box;
  /// Metres from side to side along each axis, so a sphere's diameter. Each must be above 0, but
  /// for a plane's height.
  glm::vec3 size{1.0F};
  /// Metres by which a box's edges are rounded. From half its least size on, it is as round as can
  /// be: with two such sizes, a capsule.
  float corner_radius = 0.0F;
  /// How many straight pieces stand for a whole circle, from 3 to 1024.
  int segments = 48;
  /// Where its middle lies: half its height up, say, to stand it on the origin.
  glm::vec3 center{0.0F};
  /// For `Resources::find`; may be empty.
  std::string_view name{};
};

}  // namespace daedal

// The light on a matte surface, as nine spherical harmonics.
#pragma once

#include <array>

#include "resources/octahedral_map.hpp"

namespace daedal {

// See `EnvironmentMapResource::irradiance`.
using Irradiance = std::array<glm::vec3, 9>;

// Nine harmonics ring behind a strong sun, and would darken what the sky lights there. They are
// damped just enough to stop that, judged by `matte`: the same light under a cosine lobe.
Irradiance fit_irradiance(const OctahedralMap& light, const OctahedralMap& matte);

// It may be negative.
glm::vec3 irradiance_at(const Irradiance& irradiance, const glm::vec3& normal);

}  // namespace daedal

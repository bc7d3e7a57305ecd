// What the air and a lens do to a picture. Each effect is off by default.
#pragma once

#include <daedal/math.hpp>

namespace daedal {

/// Air that fades things into its own colour.
struct Fog {
  /// How quickly, for each metre: 37% of a surface shows through `1 / density` metres.
  float density = 0.0F;
  /// Linear, and not tone mapped, so that it can match the background or the sky.
  glm::vec3 color{0.6F, 0.65F, 0.7F};
  /// The fog has its `density` at the height `base`, and thins to 37% every `height` metres up.
  float height = infinity;
  float base = 0.0F;
  /// The background and the skybox are fogged as if this many metres away. 0 leaves them clear.
  float sky_distance = infinity;
};

}  // namespace daedal

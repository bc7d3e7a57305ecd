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

/// A thin lens, which blurs what is nearer or farther than its focus.
struct DepthOfField {
  /// Metres along the view axis.
  float focus_distance = 10.0F;
  /// The lens's diameter in metres: its focal length over its f-number. At 0 all is sharp.
  float aperture = 0.0F;
};

/// The glow around bright things.
struct Bloom {
  /// The share of the light above the threshold that is added around it; 0.3 is a soft glow.
  float strength = 0.0F;
  /// In linear light, where 1 is white. Lit and emissive surfaces can be far brighter.
  float threshold = 0.8F;
};

/// The darkening of creases and corners.
struct AmbientOcclusion {
  /// At 1, the crease between a floor and a wall loses about half of its light.
  float strength = 0.0F;
  /// Metres within which one surface shades another.
  float radius = 0.5F;
};

}  // namespace daedal

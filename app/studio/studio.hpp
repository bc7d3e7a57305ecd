// A scene that is lit like a product shot.
#pragma once

#include <daedal/engine.hpp>
#include <daedal/scene.hpp>

namespace daedal::studio {

struct StudioDesc {
  // Null for the built-in one.
  EnvironmentMap map{};
  bool key_light = true;
  bool shadows = true;
  // Multiplies the light of the map and the key light.
  float intensity = 1.0F;
};

// An environment map, and a key light that stays above the camera's left shoulder.
class Studio {
 public:
  Studio(Engine& engine, const StudioDesc& desc);

  // Put what is to be shown in here.
  Scene& scene() { return scene_; }
  // Aims the key light, and returns the view from `camera` against a dark grey background.
  View prepare_frame(const Camera& camera);

 private:
  Scene scene_;
  Node key_light_;
};

}  // namespace daedal::studio

// The sun, the sky and the haze.
#pragma once

#include <daedal/terrain.hpp>

#include "terrain/holdings.hpp"

namespace daedal::terrain {

// What a sky lights the ground with, without its picture.
Environment ambient_light_of(const Sky& sky);

class Daylight {
 public:
  Daylight(Holdings& holdings, const Sky& sky, const Bounds& land);
  Daylight(const Daylight&) = delete;
  Daylight& operator=(const Daylight&) = delete;
  ~Daylight();

  // Gives a view the haze. The first call sets the scene's environment, by when a terrain that this
  // one was assigned over has taken its own away.
  void shine_on(View& view);

 private:
  Scene& scene_;
  Fog haze_;
  Environment environment_;
  bool is_shining_ = false;
};

}  // namespace daedal::terrain

// The built-in environment map: a photographer's studio.
#pragma once

#include "resources/environment_map.hpp"

namespace daedal {

EnvironmentMapResource make_studio();

}  // namespace daedal

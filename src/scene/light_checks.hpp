// Refuses lights and environments that make no sense.
#pragma once

#include <daedal/light.hpp>

namespace daedal {

class ResourceStore;

void check_light(const Light& light);
void check_environment(const ResourceStore& store, const Environment& environment);

}  // namespace daedal

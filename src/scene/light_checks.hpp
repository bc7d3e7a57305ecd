// Refuses lights and environments that make no sense.
#pragma once

#include <daedal/light.hpp>
#include <daedal/model.hpp>

namespace daedal {

class ResourceStore;

void check_light(const Light& light);
void check_model_lights(const ModelDesc& model);
void check_environment(const ResourceStore& store, const Environment& environment);

}  // namespace daedal

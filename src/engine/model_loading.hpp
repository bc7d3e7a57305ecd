// Loading and saving an engine's models.
#pragma once

#include <daedal/resources.hpp>

namespace daedal {

class EngineState;

// How the registry loads and saves models. The engine need not be fully made yet.
detail::ErasedResourceType model_resource_type(EngineState& engine);

}  // namespace daedal

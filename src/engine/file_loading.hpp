// Loading resources from files so that they can be loaded again.
#pragma once

namespace daedal {

class EngineState;

// Makes `Resources::load` of the engine's own types do what its `load_...` functions do.
void watch_registry_loads(EngineState& engine);

}  // namespace daedal

// Loading and saving an engine's models.
#pragma once

#include <daedal/model.hpp>
#include <daedal/resources.hpp>

namespace daedal {

class EngineState;

// How the registry saves models. The engine need not be fully made yet.
detail::ErasedResourceType model_resource_type(EngineState& engine);

// See `Engine::load_model`.
Model load_model_file(EngineState& engine, const std::filesystem::path& path,
                      const ModelOptions& options);

}  // namespace daedal

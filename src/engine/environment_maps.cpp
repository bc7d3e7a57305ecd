// The engine's ways to get an environment map.
#include <daedal/engine.hpp>

#include "engine/engine_state.hpp"
#include "resources/environment_baker.hpp"
#include "resources/studio.hpp"

namespace daedal {

EnvironmentMap Engine::create(const EnvironmentMapDesc& desc) {
  return state_->store().create(bake_environment_map(desc), desc.name);
}

EnvironmentMap Engine::load_environment_map(const std::filesystem::path& path) {
  return resources().load<EnvironmentMap>(path);
}

EnvironmentMap Engine::studio_environment_map() {
  constexpr std::string_view name = "daedal:studio";
  const EnvironmentMap made = resources().find<EnvironmentMap>(name);
  return made ? made : state_->store().create(make_studio(), name);
}

}  // namespace daedal

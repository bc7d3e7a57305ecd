// The public engine's effects and their parameters.
#include <daedal/engine.hpp>

#include "engine/engine_state.hpp"
#include "resources/parameter_setting.hpp"

namespace daedal {

Effect Engine::create(const EffectDesc& desc) {
  ResourceStore& store = state_->store();
  store.registry().check_not_frozen();
  return store.create(store.compiled_effect(desc), desc.name);
}

void Engine::update(Effect effect, const EffectDesc& desc) {
  state_->store().update_effect(effect, desc);
}

Parameter Engine::parameter(Effect effect, std::string_view name) {
  return find_parameter(state_->store(), effect, name);
}

void Engine::set_parameter(Effect effect, std::string_view name, const ParameterValue& value) {
  daedal::set_parameter(state_->store(), effect, {state_->store(), name}, value);
}

void Engine::set_parameter(Effect effect, Parameter parameter, const ParameterValue& value) {
  daedal::set_parameter(state_->store(), effect, {state_->store(), parameter}, value);
}

void Engine::set_parameter(Material material, std::string_view name, const ParameterValue& value) {
  daedal::set_parameter(state_->store(), material, {state_->store(), name}, value);
}

void Engine::set_parameter(Material material, Parameter parameter, const ParameterValue& value) {
  daedal::set_parameter(state_->store(), material, {state_->store(), parameter}, value);
}

}  // namespace daedal

// The public engine's models, but for their files.
#include "engine/engine_state.hpp"
#include "resources/model.hpp"
#include "scene/light_checks.hpp"

namespace daedal {

Model Engine::create(ModelDesc desc) {
  check_model_lights(desc);
  const std::string name = desc.name;
  return state_->store().create(ModelResource(std::move(desc), state_->store()), name);
}

const ModelDesc& Engine::describe(Model model) const {
  return state_->store().get(model).rig->desc;
}

int Engine::times_reloaded(Model model) const { return state_->store().get(model).times_reloaded; }

}  // namespace daedal

// What the public scene tells effects: its nodes' overrides, and the time.
#include <cmath>
#include <daedal/scene.hpp>

#include "resources/parameter_setting.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {
namespace {

void override_parameter(SceneGraph& graph, Node node, const ParameterChoice& choice,
                        const ParameterValue& value) {
  graph.store().registry().check_not_frozen();
  SceneNode& found = graph.get(node);
  check_override(graph.store(), choice, value);
  // Instances point at a node's values, so they need rewriting only for its first.
  if (found.overrides.values.empty()) graph.mark_changed(found);
  found.overrides.values.set(choice.handle, value);
}

}  // namespace

void Scene::set_parameter(Node node, std::string_view name, const ParameterValue& value) {
  override_parameter(*graph_, node, {graph_->store(), name}, value);
}

void Scene::set_parameter(Node node, Parameter parameter, const ParameterValue& value) {
  override_parameter(*graph_, node, {graph_->store(), parameter}, value);
}

void Scene::clear_parameters(Node node) { graph_->edit(node).overrides.values.clear(); }

void Scene::set_time(double seconds) {
  if (!std::isfinite(seconds)) fail(ErrorKind::invalid_argument, "a time must be finite");
  graph_->store().registry().check_not_frozen();
  graph_->time = seconds;
}

}  // namespace daedal

// The public scene's placed models and their clips.
#include <algorithm>
#include <cmath>
#include <daedal/scene.hpp>

#include "core/float_mode.hpp"
#include "resources/model.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {
namespace {

PlacedModel& placement_at(const SceneGraph& graph, Node root) {
  const SceneNode& node = graph.get(root);
  PlacedModel* placement = graph.placement_rooted_at(node);
  if (placement == nullptr) {
    fail(ErrorKind::invalid_argument, "node {} is not a placed model", node.id);
  }
  return *placement;
}

// Lets `change` at a placement's animator, and shows the result.
template <typename Change>
void change_animation(SceneGraph& graph, Node root, const Change& change) {
  graph.store().registry().check_not_frozen();
  PlacedModel& placement = placement_at(graph, root);
  const StandardFloatMode float_mode;
  change(placement.animator());
  placement.animate(graph);
}

void check_playing(const PlayDesc& desc) {
  if (!std::isfinite(desc.speed) || !std::isfinite(desc.start)) {
    fail(ErrorKind::invalid_argument, "a clip's speed and start must be finite");
  }
  if (!(desc.fade >= 0 && desc.fade < infinity)) {
    fail(ErrorKind::invalid_argument, "a fade must be finite and not below 0");
  }
  if (!(desc.weight >= 0 && desc.weight <= 1)) {
    fail(ErrorKind::invalid_argument, "a clip's weight must be from 0 to 1");
  }
}

std::string quoted_clip_names(const std::vector<Clip>& clips) {
  std::string names;
  for (const Clip& clip : clips) {
    names += fmt::format("{}\"{}\"", names.empty() ? "" : ", ", clip.name);
  }
  return clips.empty() ? "none" : names;
}

// A node's scale moves its camera, and leaves the lens alone.
Camera camera_in_world(Camera camera, const glm::mat4& world) {
  const glm::mat3 axes = glm::mat3(world) * glm::mat3_cast(glm::normalize(camera.rotation));
  camera.position = world * glm::vec4(camera.position, 1.0F);
  camera.rotation = Camera::looking_at(glm::vec3(0.0F), -axes[2], axes[1]).rotation;
  return camera;
}

}  // namespace

Node Scene::add(Model model, Node parent) {
  return graph_->add_model(graph_->store().get(model).rig, parent).handle;
}

void Scene::play(Node model, std::string_view clip, const PlayDesc& desc) {
  const std::vector<Clip>& clips = placement_at(*graph_, model).desc().clips;
  const auto found = std::ranges::find(clips, clip, &Clip::name);
  if (found == clips.end()) {
    fail(ErrorKind::invalid_argument, "the model has no clip \"{}\"; it has {}", clip,
         quoted_clip_names(clips));
  }
  play(model, static_cast<int>(found - clips.begin()), desc);
}

void Scene::play(Node model, int clip, const PlayDesc& desc) {
  const std::vector<Clip>& clips = placement_at(*graph_, model).desc().clips;
  if (clip < 0 || clip >= std::ssize(clips)) {
    fail(ErrorKind::invalid_argument, "the model has no clip {}; it has {}", clip,
         quoted_clip_names(clips));
  }
  check_playing(desc);
  change_animation(*graph_, model, [&](Animator& animator) { animator.play(clip, desc); });
}

void Scene::seek(Node model, double time) {
  if (!std::isfinite(time)) fail(ErrorKind::invalid_argument, "a time must be finite");
  change_animation(*graph_, model, [time](Animator& animator) { animator.seek(time); });
}

void Scene::stop(Node model, float fade) {
  const PlayDesc desc{.fade = fade};
  check_playing(desc);
  change_animation(*graph_, model, [&](Animator& animator) { animator.play({}, desc); });
}

void Scene::advance(double seconds) {
  if (!std::isfinite(seconds)) fail(ErrorKind::invalid_argument, "a time must be finite");
  graph_->store().registry().check_not_frozen();
  const StandardFloatMode float_mode;
  graph_->time += seconds;
  graph_->placements().for_each([&](PlacedModel& placement) {
    if (placement.animator().advance(seconds)) placement.animate(*graph_);
  });
}

Node Scene::find(Node model, std::string_view name) const {
  const PlacedModel& placement = placement_at(*graph_, model);
  for (std::size_t number = 0; number < placement.nodes().size(); ++number) {
    const Node node = placement.nodes()[number];
    if (placement.desc().nodes[number].name == name && contains(node)) return node;
  }
  return {};
}

std::vector<Camera> Scene::cameras(Node model) const {
  const PlacedModel& placement = placement_at(*graph_, model);
  const StandardFloatMode float_mode;
  std::vector<Camera> found;
  for (std::size_t number = 0; number < placement.nodes().size(); ++number) {
    const Node node = placement.nodes()[number];
    const std::optional<Camera>& camera = placement.desc().nodes[number].camera;
    if (camera && contains(node)) found.push_back(camera_in_world(*camera, world_matrix(node)));
  }
  return found;
}

}  // namespace daedal

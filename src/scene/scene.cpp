// The public scene: it checks what it is given, and hands it to the graph.
#include <daedal/scene.hpp>

#include "core/geometry.hpp"
#include "scene/light_checks.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {
namespace {

void check(const ResourceStore& store, Mesh mesh, std::span<const Material> materials) {
  store.check_if_set(mesh);
  for (const Material material : materials) store.check_if_set(material);
}

}  // namespace

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

Node Scene::add(const NodeDesc& desc) {
  check_transform(desc.transform);
  check(graph_->store(), desc.mesh, desc.materials);
  graph_->store().check_if_set(desc.material);
  SceneNode& node = graph_->add(desc.parent);
  node.transform = desc.transform;
  node.visible = desc.visible;
  node.shadows = desc.shadows;
  graph_->set_mesh(node, desc.mesh, desc.materials, desc.material);
  return node.handle;
}

Node Scene::add(const Light& light, Node parent) {
  check_light(light);
  return graph_->add_light(light, parent).handle;
}

void Scene::destroy(Node node) { graph_->destroy(graph_->edit(node)); }

void Scene::set_mesh(Node node, Mesh mesh, std::span<const Material> materials) {
  check(graph_->store(), mesh, materials);
  SceneNode& found = graph_->edit(node);
  graph_->destroy_further_parts(found);
  graph_->set_mesh(found, mesh, materials, {});
}

void Scene::set_light(Node node, const Light& light) {
  check_light(light);
  SceneNode& found = graph_->edit(node);
  if (!found.light) fail(ErrorKind::invalid_argument, "node {} is not a light", found.id);
  found.light = light;
}

void Scene::set_transform(Node node, const Transform& transform) {
  check_transform(transform);
  graph_->edit(node).transform = transform;
}

void Scene::set_parent(Node node, Node parent) { graph_->set_parent(node, parent); }

void Scene::set_visible(Node node, bool visible) {
  if (graph_->get(node).visible == visible) return;
  SceneNode& edited = graph_->edit(node);
  edited.visible = visible;
  // A node that is hidden, moved and shown again usually stands for another thing.
  edited.has_previous_place = false;
}

void Scene::set_shadows(Node node, Shadows shadows) { graph_->edit(node).shadows = shadows; }

void Scene::set_draw_callback(Node node, DrawCallback callback) {
  graph_->edit(node).callback = std::move(callback);
}

void Scene::set_id(Node node, std::uint32_t id) {
  SceneNode& found = graph_->edit(node);
  found.id = id;
  const PlacedModel* placement = graph_->placement_rooted_at(found);
  if (placement == nullptr) return;
  for (const Node part : placement->nodes()) {
    if (contains(part)) graph_->edit(part).id = id;
  }
}

void Scene::set_environment(const Environment& environment) {
  graph_->store().registry().check_not_frozen();
  check_environment(graph_->store(), environment);
  graph_->environment = environment;
}

bool Scene::contains(Node node) const { return graph_->contains(node); }

std::uint32_t Scene::id(Node node) const { return graph_->get(node).id; }

Transform Scene::transform(Node node) const { return graph_->get(node).transform; }

glm::mat4 Scene::world_matrix(Node node) const {
  graph_->refresh();
  return graph_->get(node).world;
}

Bounds Scene::bounds() const {
  graph_->refresh();
  return graph_->bounds();
}

Bounds Scene::bounds(Node node) const {
  graph_->refresh();
  return graph_->bounds(graph_->get(node));
}

void Scene::mark_motion_start() {
  graph_->store().registry().check_not_frozen();
  graph_->refresh();
  graph_->mark_motion_start();
}

}  // namespace daedal

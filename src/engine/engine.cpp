// The public engine.
#include <daedal/engine.hpp>
#include <daedal/scene.hpp>

#include "engine/engine_state.hpp"

namespace daedal {

std::string_view version() { return DAEDAL_VERSION; }

// It stands here because the scene's layer does not know engines.
Scene::Scene(Engine& engine) : graph_(std::make_unique<SceneGraph>(engine.state_->store())) {}

Engine::Engine(const EngineDesc& desc) : state_(std::make_unique<EngineState>(desc)) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Mesh Engine::create(const MeshDesc& desc) {
  MeshResource mesh;
  mesh.assign(desc);
  if (mesh.parts.empty()) return state_->store().create(std::move(mesh), desc.name);
  return state_->create_prepared(std::move(mesh), desc.name);
}

Texture Engine::create(Image image, const TextureDesc& desc) {
  return state_->create_prepared(TextureResource(std::move(image), desc), desc.name);
}

Material Engine::create(const MaterialDesc& desc) {
  return state_->store().create(state_->store().checked_material(desc), desc.name);
}

Target Engine::create(const TargetDesc& desc) {
  TargetResource target;
  target.assign(desc);
  return state_->store().create(std::move(target), desc.name);
}

Texture Engine::create(Target target, const TextureDesc& desc) {
  TargetResource& resource = state_->store().edit(target);
  state_->fetch(resource);
  return state_->store().create_target_texture(resource, desc);
}

Texture Engine::create_skybox(const Image& image) {
  return state_->create_prepared(TextureResource::skybox(image), {});
}

Texture Engine::load_texture(const std::filesystem::path& path, const TextureDesc& desc) {
  return state_->load_texture(path, desc);
}

void Engine::update(Mesh mesh, const MeshDesc& desc) { state_->store().update_mesh(mesh, desc); }

void Engine::update(Texture texture, Image image) {
  state_->store().edit(texture).assign(std::move(image));
}

void Engine::update(Material material, const MaterialDesc& desc) {
  state_->store().update_material(material, desc);
}

void Engine::update(Target target, const TargetDesc& desc) {
  TargetResource& resource = state_->store().edit(target);
  if (resource.matches(desc)) return;
  if (resource.image.size() == desc.size) state_->fetch(resource);
  resource.assign(desc);
}

FrameStats Engine::render(Scene& scene, const View& view, Target target) {
  resources().restore();
  return state_->render(*scene.graph_, view, state_->store().get(target));
}

const Image& Engine::read(Target target) {
  TargetResource& resource = state_->store().get(target);
  state_->fetch(resource);
  return resource.image;
}

const GroundTruth& Engine::read_ground_truth(Target target) {
  TargetResource& resource = state_->store().get(target);
  state_->fetch(resource);
  return resource.truth;
}

Image Engine::render_image(Scene& scene, const View& view, Size size) {
  resources().restore();
  TargetResource target;
  target.image = Image(size);
  state_->render(*scene.graph_, view, target);
  state_->fetch(target);
  return std::move(target.image);
}

Resources& Engine::resources() { return state_->resources(); }

EngineInfo Engine::info() const { return state_->info(); }

}  // namespace daedal

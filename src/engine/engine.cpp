// The public engine.
#include <daedal/engine.hpp>
#include <daedal/scene.hpp>

#include "engine/engine_state.hpp"
#include "resources/shapes.hpp"

namespace daedal {

std::string_view to_string(Backend backend) {
  constexpr std::array names{"auto", "native", "opengl", "vulkan", "hybrid", "trace"};
  return names.at(static_cast<std::size_t>(backend));
}

// It stands here because the scene's layer does not know engines.
Scene::Scene(Engine& engine) : graph_(engine.state_->create_scene()) {}

Engine::Engine(const EngineDesc& desc) : state_(std::make_unique<EngineState>(desc)) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Mesh Engine::create(const MeshDesc& desc) {
  MeshResource mesh;
  mesh.assign(desc, state_->store().lender_of(desc));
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
  state_->store().registry().check_not_frozen();
  return state_->store().create_target_texture(state_->fetch(target), desc);
}

Mesh Engine::create_shape(const ShapeDesc& desc) {
  const ShapeMesh shape = build_shape(desc);
  return create(MeshDesc{.positions = shape.positions,
                         .normals = shape.normals,
                         .uvs = shape.uvs,
                         .indices = shape.indices,
                         .name = desc.name});
}

Texture Engine::create_skybox(const Image& image) {
  return state_->create_prepared(TextureResource::skybox(image), {});
}

void Engine::update(Mesh mesh, const MeshDesc& desc) { state_->store().update_mesh(mesh, desc); }

void Engine::update(Texture texture, const Image& image) {
  state_->store().edit(texture).copy_from(image);
}

void Engine::update(Texture texture, Image&& image) {
  state_->store().edit(texture).assign(std::move(image));
}

void Engine::update(Material material, const MaterialDesc& desc) {
  state_->store().update_material(material, desc);
}

void Engine::update(Target target, const TargetDesc& desc) {
  const TargetResource& resource = state_->store().edit(target);
  if (resource.matches(desc)) return;
  if (resource.image.size() == desc.size) state_->fetch(target);
  state_->store().get(target).assign(desc);
}

FrameStats Engine::render(Scene& scene, const View& view, Target target) {
  return state_->render(*scene.graph_, view, target);
}

const Image& Engine::read(Target target) { return state_->read(target).image; }

const GroundTruth& Engine::read_ground_truth(Target target) { return state_->read(target).truth; }

// The target is in the registry meanwhile, so that it outlasts a lost device as any other does. It
// goes straight into its table, since it changes no other picture.
Image Engine::render_image(Scene& scene, const View& view, Size size) {
  ResourceTable& targets = state_->store().table(Target{});
  const auto resource = std::make_shared<TargetResource>();
  resource->image = Image(size);
  const Target target{targets.create(resource, {})};
  try {
    render(scene, view, target);
    state_->read(target);
  } catch (...) {
    targets.destroy(target.bits);
    throw;
  }
  targets.destroy(target.bits);
  return std::move(resource->image);
}

void Engine::set_backend(Backend backend) { state_->set_backend(backend); }

Files& Engine::files() { return state_->files(); }

const Files& Engine::files() const { return state_->files(); }

Resources& Engine::resources() { return state_->resources(); }

Backend Engine::backend() const { return state_->backend(); }

EngineInfo Engine::info() const { return state_->info(); }

}  // namespace daedal

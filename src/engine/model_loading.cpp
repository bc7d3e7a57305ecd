#include "engine/model_loading.hpp"

#include <algorithm>
#include <cctype>
#include <daedal/file.hpp>

#include "engine/engine_state.hpp"
#include "resources/model_files.hpp"
#include "scene/light_checks.hpp"

namespace daedal {
namespace {

ModelResource read_model_resource(const std::filesystem::path& path, ModelOptions options,
                                  EngineState& engine) {
  if (!options.on_warning) {
    options.on_warning = [](std::string_view text) { fmt::print(stderr, "warning: {}\n", text); };
  }
  const StandardFloatMode float_mode;
  ThreadPool threads(engine.info().threads);
  ModelFile file = read_model_file(path, options, threads);
  try {
    ModelResource model = model_from_file(std::move(file), engine.store(), threads);
    check_model_lights(model.rig->desc);
    return model;
  } catch (const Error& error) {
    const bool content = error.kind() == ErrorKind::invalid_argument;
    fail(content ? ErrorKind::bad_file : error.kind(), "{}: {}", path.string(), error.what());
  }
}

ModelResource load_model_resource(const std::filesystem::path& path, const ModelOptions& options,
                                  EngineState& engine) {
  ModelResource model = read_model_resource(path, options, engine);
  std::vector<const MeshResource*> meshes;
  for (const Mesh handle : model.holdings->meshes) {
    const MeshResource& mesh = engine.store().get(handle);
    if (!mesh.parts.empty()) meshes.push_back(&mesh);
  }
  std::vector<const TextureResource*> textures;
  textures.reserve(model.holdings->textures.size());
  for (const Texture handle : model.holdings->textures) {
    textures.push_back(&engine.store().get(handle));
  }
  const StandardFloatMode float_mode;
  engine.renderer().prepare_all(meshes, textures);
  return model;
}

void save_model_resource(const ModelResource& model, const std::filesystem::path& path,
                         EngineState& engine) {
  std::string extension = path.extension().string();
  std::ranges::transform(extension, extension.begin(),
                         [](unsigned char letter) { return std::tolower(letter); });
  if (extension != ".glb") {
    fail(ErrorKind::invalid_argument, "{}: a model can be saved only as .glb", path.string());
  }
  const StandardFloatMode float_mode;
  ThreadPool threads(engine.info().threads);
  write_file(path, encode_glb(file_from_model(model.rig->desc, engine.store()), threads));
}

// Tells apart the ways of reading one file. The default way has the file's plain name.
std::string loaded_model_name(const std::filesystem::path& path, const ModelOptions& options) {
  std::string name = resource_name_of(path);
  if (options.scene) name += fmt::format("?scene={}", *options.scene);
  if (!options.asset_root.empty()) name += "?asset_root=" + resource_name_of(options.asset_root);
  return name;
}

}  // namespace

detail::ErasedResourceType model_resource_type(EngineState& engine) {
  detail::ErasedResourceType type;
  type.name = "model";
  type.load = [&engine](const std::filesystem::path& path) {
    return std::make_shared<ModelResource>(load_model_resource(path, {}, engine));
  };
  type.save = [&engine](const void* model, const std::filesystem::path& path) {
    save_model_resource(*static_cast<const ModelResource*>(model), path, engine);
  };
  return type;
}

Model Engine::load_model(const std::filesystem::path& path, const ModelOptions& options) {
  ResourceStore& store = state_->store();
  store.registry().check_not_frozen();
  const std::string name = loaded_model_name(path, options);
  if (const Model loaded{store.table(Model{}).find(name)}) return loaded;
  return store.create(load_model_resource(path, options, *state_), name);
}

}  // namespace daedal

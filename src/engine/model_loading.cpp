#include "engine/model_loading.hpp"

#include <algorithm>
#include <daedal/files.hpp>

#include "engine/engine_state.hpp"
#include "resources/mesh_levels.hpp"
#include "resources/model_files.hpp"
#include "scene/light_checks.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

ModelResource read_model_resource(const std::filesystem::path& path, ModelOptions options,
                                  EngineState& engine, FileWatch& files) {
  if (!options.on_warning) {
    options.on_warning = [](std::string_view text) { fmt::print(stderr, "warning: {}\n", text); };
  }
  const StandardFloatMode float_mode;
  ThreadPool threads(engine.info().threads);
  ModelFile file = read_model_file(path, options, threads, &files);
  try {
    ModelResource model = model_from_file(std::move(file), engine.store(), threads);
    check_model_lights(model.rig->desc);
    const std::vector<Mesh>& meshes = model.holdings->meshes;
    threads.run(
        options.levels_of_detail ? static_cast<std::uint32_t>(meshes.size()) : 0,
        [&](std::uint32_t mesh) { make_levels_of_detail(engine.store().get(meshes[mesh])); });
    return model;
  } catch (const Error& error) {
    const bool content = error.kind() == ErrorKind::invalid_argument;
    fail(content ? ErrorKind::bad_file : error.kind(), "{}: {}", engine.files().origin(path),
         error.what());
  }
}

void prepare_model(const ModelResource& model, EngineState& engine) {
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
  engine.prepare(meshes, textures);
}

// Throws if the new content would not do in the old one's place.
void check_successor(const ModelResource& model, const ModelResource& fresh, EngineState& engine) {
  // An image that is broken or half written must not leave a plain colour for a good one.
  if (fresh.unread_images.size() > model.unread_images.size()) {
    for (const std::string& failure : fresh.unread_images) {
      if (std::ranges::count(model.unread_images, failure) == 0) {
        throw Error(ErrorKind::bad_file, failure);
      }
    }
  }
  for (SceneGraph* scene : engine.scenes()) scene->check_room_to_renew(*model.rig, *fresh.rig);
}

void reload_model(Model model, const std::filesystem::path& path, const ModelOptions& options,
                  EngineState& engine, FileWatch& files) {
  ResourceStore& store = engine.store();
  ModelResource fresh = read_model_resource(path, options, engine, files);
  try {
    check_successor(store.get(model), fresh, engine);
    continue_versions(store.get(model), fresh, store);
    prepare_model(fresh, engine);
  } catch (const Error& error) {
    fail(error.kind(), "{}: {}", engine.files().origin(path), error.what());
  }
  ModelResource& resource = store.edit(model);
  const Rig before = renew_model(resource, std::move(fresh), store);
  for (SceneGraph* scene : engine.scenes()) scene->renew_placements(*resource.rig, before);
}

// The caller's functions may be gone by then, and the current folder may be another.
ModelOptions options_for_reloading(const ModelOptions& options, bool is_on_disk) {
  const std::filesystem::path& root = options.asset_root;
  return {.asset_root = is_on_disk && !root.empty() ? absolute(root) : root,
          .scene = options.scene,
          .on_warning = [](std::string_view /*warning*/) {},
          .levels_of_detail = options.levels_of_detail};
}

void save_model_resource(const ModelResource& model, const std::filesystem::path& path,
                         EngineState& engine) {
  if (text::in_lower_case(path.extension().string()) != ".glb") {
    fail(ErrorKind::invalid_argument, "{}: a model can be saved only as .glb", path.string());
  }
  const StandardFloatMode float_mode;
  ThreadPool threads(engine.info().threads);
  write_file(path, encode_glb(file_from_model(model.rig->desc, engine.store()), threads));
}

// Tells apart the ways of reading one file. The default way has the file's plain name.
std::string loaded_model_name(const Files& files, const std::filesystem::path& path,
                              const ModelOptions& options) {
  std::string name = resource_name_of(files, path);
  if (options.scene) name += fmt::format("?scene={}", *options.scene);
  if (!options.asset_root.empty()) name += "?asset_root=" + resource_name_of(options.asset_root);
  if (options.levels_of_detail) name += "?levels_of_detail";
  return name;
}

}  // namespace

detail::ErasedResourceType model_resource_type(EngineState& engine) {
  detail::ErasedResourceType type;
  type.name = "model";
  type.save = [&engine](const void* model, const std::filesystem::path& path) {
    save_model_resource(*static_cast<const ModelResource*>(model), path, engine);
  };
  return type;
}

Model load_model_file(EngineState& engine, const std::filesystem::path& path,
                      const ModelOptions& options) {
  ResourceStore& store = engine.store();
  store.registry().check_not_frozen();
  const std::string name = loaded_model_name(engine.files(), path, options);
  if (const Model loaded{store.table(Model{}).find_loaded(name)}) return loaded;

  FileWatch files(engine.files());
  ModelResource resource = read_model_resource(path, options, engine, files);
  prepare_model(resource, engine);
  const Model model = store.create(std::move(resource), name);
  const std::filesystem::path file = lasting_name(engine.files(), path);
  store.table(model).watch(
      model.bits, std::move(files),
      [&engine, model, file, later = options_for_reloading(options, file.is_absolute())](
          FileWatch& again) { reload_model(model, file, later, engine, again); });
  return model;
}

Model Engine::load_model(const std::filesystem::path& path, const ModelOptions& options) {
  return load_model_file(*state_, path, options);
}

}  // namespace daedal

// The engine's effects, textures and environment maps from files, and their reloading.
#include "engine/file_loading.hpp"

#include "engine/engine_state.hpp"
#include "engine/model_loading.hpp"
#include "resources/environment_baker.hpp"

namespace daedal {
namespace {

namespace fs = std::filesystem;

// Loads a resource that has one file, unless there is one of that name. `load(path)` makes it, and
// `reload(handle, path)` replaces its content.
template <typename Resource, typename Load, typename Reload>
Handle<Resource> load_watched(EngineState& engine, const fs::path& path, const std::string& name,
                              std::string_view users_name, const Load& load, const Reload& reload) {
  ResourceStore& store = engine.store();
  store.registry().check_not_frozen();
  ResourceTable& table = store.table(Handle<Resource>{});
  Handle<Resource> handle{table.find_loaded(name)};
  if (!handle) {
    const fs::path file = lasting_name(engine.files(), path);
    FileWatch files(engine.files());
    files.add(file);
    handle = store.create(load(path), users_name);
    table.watch(handle.bits, std::move(files), [handle, reload, file](FileWatch& again) {
      again.add(file);
      reload(handle, file);
    });
  }
  table.add_name(handle.bits, name);
  table.add_name(handle.bits, users_name);
  return handle;
}

// The same for one that is replaced whole by what `read(path, version)` makes.
template <typename Resource, typename Read>
Handle<Resource> load_replaceable(EngineState& engine, const fs::path& path,
                                  const std::string& name, std::string_view users_name,
                                  const Read& read) {
  return load_watched<Resource>(
      engine, path, name, users_name, [&](const fs::path& file) { return read(file, 1); },
      [&store = engine.store(), read](Handle<Resource> handle, const fs::path& file) {
        Resource fresh = read(file, store.get(handle).version + 1);
        store.edit(handle) = std::move(fresh);
      });
}

Effect load_effect_file(EngineState& engine, const fs::path& path) {
  ResourceStore& store = engine.store();
  const Files& files = engine.files();
  return load_watched<EffectResource>(
      engine, path, resource_name_of(files, path), {},
      [&store, &files](const fs::path& file) {
        return store.compiled_effect({read_effect_file(files, file), files.origin(file)});
      },
      [&store, &files](Effect effect, const fs::path& file) {
        // In the layers, it may come from elsewhere than at first.
        const std::string origin = file.is_absolute() ? "" : files.origin(file);
        store.update_effect(effect, {read_effect_file(files, file), origin});
      });
}

// `make(image)` gives the texture its shape.
template <typename Make>
Texture load_image_file(EngineState& engine, const fs::path& path, std::string_view suffix,
                        std::string_view users_name, Make make) {
  const auto read = [&engine, make](const fs::path& file, std::uint64_t version) {
    Image image = Image::load(engine.files(), file);
    try {
      TextureResource texture = make(std::move(image));
      texture.version = version;
      engine.prepare(texture);
      return texture;
    } catch (const DeviceLost&) {
      throw;
    } catch (const Error& error) {
      fail(error.kind(), "{}: {}", engine.files().origin(file), error.what());
    }
  };
  return load_replaceable<TextureResource>(
      engine, path, resource_name_of(engine.files(), path).append(suffix), users_name, read);
}

// Tells apart the ways of sampling one file. The default way has the file's plain name.
std::string sampling_suffix(const TextureDesc& desc) {
  const auto suffix = [](const TextureDesc& of) {
    return fmt::format("?sampling={}{}{}{}", static_cast<int>(of.color_space),
                       static_cast<int>(of.wrap_u), static_cast<int>(of.wrap_v),
                       static_cast<int>(of.filter));
  };
  return suffix(desc) == suffix({}) ? "" : suffix(desc);
}

Texture load_texture_file(EngineState& engine, const fs::path& path, TextureDesc desc) {
  const std::string_view name = std::exchange(desc.name, {});
  return load_image_file(engine, path, sampling_suffix(desc), name,
                         [desc](Image image) { return TextureResource(std::move(image), desc); });
}

EnvironmentMap load_environment_map_file(EngineState& engine, const fs::path& path) {
  const auto read = [&engine](const fs::path& file, std::uint64_t version) {
    EnvironmentMapResource map = read_environment_map(engine.files(), file);
    map.version = version;
    return map;
  };
  return load_replaceable<EnvironmentMapResource>(engine, path,
                                                  resource_name_of(engine.files(), path), {}, read);
}

}  // namespace

void watch_registry_loads(EngineState& engine) {
  ResourceStore& store = engine.store();
  store.table(Effect{}).load_with(
      [&engine](const fs::path& path) { return load_effect_file(engine, path).bits; });
  store.table(Texture{}).load_with(
      [&engine](const fs::path& path) { return load_texture_file(engine, path, {}).bits; });
  store.table(EnvironmentMap{}).load_with([&engine](const fs::path& path) {
    return load_environment_map_file(engine, path).bits;
  });
  store.table(Model{}).load_with(
      [&engine](const fs::path& path) { return load_model_file(engine, path, {}).bits; });
}

Effect Engine::load_effect(const fs::path& path) { return load_effect_file(*state_, path); }

Texture Engine::load_texture(const fs::path& path, const TextureDesc& desc) {
  return load_texture_file(*state_, path, desc);
}

Texture Engine::load_skybox(const fs::path& path) {
  return load_image_file(*state_, path, "?skybox", {}, TextureResource::skybox);
}

std::vector<Error> Engine::reload_changed_files() {
  return state_->store().registry().reload_changed_files(Reloading::at_once);
}

}  // namespace daedal

// The registry of an engine's resources: its own types and the application's.
#pragma once

#include <cstdint>
#include <daedal/handle.hpp>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <typeindex>
#include <utility>

namespace daedal {

/// How resources of type `T` live. Any function may be left empty; destruction is `T`'s own.
template <typename T>
struct ResourceType {
  /// What errors call one, such as "sound".
  std::string name{};
  /// To find the file in packs too, read it through `Engine::files`.
  std::function<T(const std::filesystem::path&)> load{};
  /// For `Resources::save`.
  std::function<void(const T&, const std::filesystem::path&)> save{};
  /// Gives up whatever a device holds for the resource.
  std::function<void(T&)> disable{};
  /// Gets it back.
  std::function<void(T&)> restore{};
};

// Nothing in here is part of the API.
namespace detail {

template <typename T>
struct HandleFor {
  using Type = Handle<T>;
};
template <typename T>
struct HandleFor<Handle<T>> {
  using Type = Handle<T>;
};

// A `ResourceType` without its type.
struct ErasedResourceType {
  std::string name;
  std::function<std::shared_ptr<void>(const std::filesystem::path&)> load;
  std::function<void(const void*, const std::filesystem::path&)> save;
  std::function<void(void*)> disable;
  std::function<void(void*)> restore;
};

}  // namespace detail

/// Every resource of one engine. Where a function takes a type, it is a registered one or `Mesh`,
/// `Texture`, `Material`, `Effect`, `Model`, `EnvironmentMap` or `Target`. A resource never moves
/// in memory. It belongs to the thread that uses the engine.
class Resources {
 public:
  /// The handle for a type: `Handle<Sound>` for `Sound`, and `Texture` for `Texture`.
  template <typename T>
  using HandleOf = typename detail::HandleFor<T>::Type;

  Resources(const Resources&) = delete;
  Resources& operator=(const Resources&) = delete;

  /// Makes `T` known. Registering a type twice throws.
  template <typename T>
  void register_type(ResourceType<T> type) {
    detail::ErasedResourceType erased{std::move(type.name), {}, {}, {}, {}};
    if (type.load) {
      erased.load = [load = std::move(type.load)](const std::filesystem::path& path) {
        return std::make_shared<T>(load(path));
      };
    }
    if (type.save) {
      erased.save = [save = std::move(type.save)](const void* value, const auto& path) {
        save(*static_cast<const T*>(value), path);
      };
    }
    erased.disable = erase(std::move(type.disable));
    erased.restore = erase(std::move(type.restore));
    register_erased(typeid(Handle<T>), std::move(erased));
  }

  /// Takes over `value`. A name, if given, must be new among resources of that type.
  template <typename T>
  Handle<T> create(T value, std::string_view name = {}) {
    return {create_erased(typeid(Handle<T>), std::make_shared<T>(std::move(value)), name)};
  }

  /// Loads a file, once however often and by whichever path it is asked for.
  template <typename T>
  HandleOf<T> load(const std::filesystem::path& path) {
    return {load_erased(typeid(HandleOf<T>), path)};
  }

  /// The resource with this name, or loaded from this path; a null handle if there is none.
  template <typename T>
  [[nodiscard]] HandleOf<T> find(std::string_view name) const {
    return {find_erased(typeid(HandleOf<T>), name)};
  }

  /// The value of a resource of a type that the application registered.
  template <typename T>
  [[nodiscard]] T& get(Handle<T> handle) {
    return *static_cast<T*>(get_erased(typeid(handle), handle.bits));
  }

  /// Whether `handle` names a living resource of this engine.
  template <typename T>
  [[nodiscard]] bool contains(Handle<T> handle) const {
    return contains_erased(typeid(handle), handle.bits);
  }

  /// Writes a resource to a file; throws if its type cannot.
  template <typename T>
  void save(Handle<T> handle, const std::filesystem::path& path) {
    save_erased(typeid(handle), handle.bits, path);
  }

  /// Releases a resource. Drawing something that still uses it throws.
  template <typename T>
  void destroy(Handle<T> handle) {
    destroy_erased(typeid(handle), handle.bits);
  }

  /// Disables every resource that is not disabled, as when a device is lost. Handles stay valid.
  void disable();
  /// Restores every disabled resource. Rendering does so too.
  void restore();

 private:
  friend class EngineState;
  explicit Resources(class Registry& registry) : registry_(&registry) {}
  ~Resources() = default;

  template <typename T>
  static std::function<void(void*)> erase(std::function<void(T&)> hook) {
    if (!hook) return {};
    return [hook = std::move(hook)](void* value) { hook(*static_cast<T*>(value)); };
  }

  using Key = std::type_index;
  void register_erased(Key key, detail::ErasedResourceType type);
  std::uint64_t create_erased(Key key, std::shared_ptr<void> value, std::string_view name);
  std::uint64_t load_erased(Key key, const std::filesystem::path& path);
  [[nodiscard]] std::uint64_t find_erased(Key key, std::string_view name) const;
  [[nodiscard]] void* get_erased(Key key, std::uint64_t handle);
  [[nodiscard]] bool contains_erased(Key key, std::uint64_t handle) const;
  void save_erased(Key key, std::uint64_t handle, const std::filesystem::path& path);
  void destroy_erased(Key key, std::uint64_t handle);

  Registry* registry_;
};

}  // namespace daedal

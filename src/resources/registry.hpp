// Resources of any type, by handle and by name.
#pragma once

#include <daedal/resources.hpp>
#include <map>
#include <memory>
#include <string>
#include <typeindex>
#include <vector>

#include "core/pool.hpp"
#include "resources/file_origin.hpp"

namespace daedal {

// All resources of one type.
class ResourceTable {
 public:
  explicit ResourceTable(detail::ErasedResourceType type) : type_(std::move(type)) {}

  std::uint64_t create(std::shared_ptr<void> value, std::string_view name);
  std::uint64_t load(const std::filesystem::path& path);
  void save(std::uint64_t handle, const std::filesystem::path& path) const;
  void destroy(std::uint64_t handle);

  // For a type whose loading or saving needs its handle. They take the place of its own functions.
  using Load = std::function<std::uint64_t(const std::filesystem::path&)>;
  using Save = std::function<void(std::uint64_t, const std::filesystem::path&)>;
  void load_with(Load load) { load_ = std::move(load); }
  void save_with(Save save) { save_ = std::move(save); }

  // Has a resource loaded again when one of these files changes.
  void watch(std::uint64_t handle, FileWatch files, FileOrigin::Reload reload);
  // The resource of exactly this name, brought up to date with the mounts; 0 if there is none.
  std::uint64_t find_loaded(std::string_view name);
  void reload_changed_files(Reloading when, std::vector<Error>& errors);

  // Gives a resource a further name. An empty one, or one that it has, changes nothing.
  void add_name(std::uint64_t handle, std::string_view name);
  // By name, or else as a file in the layers or on disk; 0 if there is none.
  [[nodiscard]] std::uint64_t find(std::string_view name) const;
  [[nodiscard]] bool contains(std::uint64_t handle) const { return pool_.find(handle) != nullptr; }
  [[nodiscard]] void* get(std::uint64_t handle) const {
    return pool_.get(handle, type_.name).value.get();
  }

  template <typename Visit>
  void for_each(const Visit& visit) {
    pool_.for_each([&](Entry& entry) { visit(entry.value.get()); });
  }

  void disable();
  void restore();

 private:
  struct Entry {
    std::shared_ptr<void> value;
    std::vector<std::string> names;
    bool disabled = false;
    std::shared_ptr<FileOrigin> origin{};
  };

  void check_name_is_free(std::string_view name) const;

  detail::ErasedResourceType type_;
  Load load_;
  Save save_;
  Pool<Entry> pool_;
  std::map<std::string, std::uint64_t, std::less<>> handles_by_name_;
};

// The name of a resource that comes from this file, the same however the path is spelled.
std::string resource_name_of(const std::filesystem::path& path);
// The same for a file that may be in the layers, where its name counts and not who has it.
std::string resource_name_of(const Files& files, const std::filesystem::path& name);

// The tables of one engine. The key of a type is the `typeid` of its handle.
class Registry {
 public:
  Registry() = default;
  Registry(const Registry&) = delete;
  Registry& operator=(const Registry&) = delete;
  ~Registry();

  ResourceTable& add_table(std::type_index key, detail::ErasedResourceType type);
  [[nodiscard]] ResourceTable& table(std::type_index key) const;

  void disable();
  void restore();
  // Returns the errors.
  std::vector<Error> reload_changed_files(Reloading when);

  // Draw callbacks run while a frame points into the resources and the scene. They are frozen
  // then, and everything that would change them calls `check_not_frozen`.
  void set_frozen(bool frozen) { frozen_ = frozen; }
  void check_not_frozen() const;
  // How often it has been called: while this stays the same, so does what a scene looks like.
  [[nodiscard]] std::uint64_t changes() const { return changes_; }
  // The check alone, for what changes no picture.
  void check_not_in_callback() const;

 private:
  struct KeyedTable {
    std::type_index key;
    std::unique_ptr<ResourceTable> table;
  };

  std::vector<KeyedTable> tables_;  // In order of registration.
  bool any_disabled_ = false;
  bool frozen_ = false;
  mutable std::uint64_t changes_ = 0;
};

}  // namespace daedal

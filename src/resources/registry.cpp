#include "resources/registry.hpp"

#include <algorithm>

#include "assets/files/mounts.hpp"

namespace daedal {
namespace {

// Empty for what can only be a path on disk.
std::string resource_name_in_layers(const std::filesystem::path& name) {
  const std::optional<std::string> normal = layer_name(name);
  return normal ? "daedal:layers/" + *normal : std::string();
}

}  // namespace

std::string resource_name_of(const Files& files, const std::filesystem::path& name) {
  return is_in_layers(files, name) ? resource_name_in_layers(name) : resource_name_of(name);
}

std::string resource_name_of(const std::filesystem::path& path) {
  std::error_code error;
  const std::filesystem::path canonical =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  return (error ? path.lexically_normal() : canonical).string();
}

std::uint64_t ResourceTable::create(std::shared_ptr<void> value, std::string_view name) {
  check_name_is_free(name);
  const std::uint64_t handle = pool_.insert({std::move(value), {}, false});
  add_name(handle, name);
  return handle;
}

std::uint64_t ResourceTable::load(const std::filesystem::path& path) {
  if (load_) return load_(path);
  const std::string name = resource_name_of(path);
  if (const std::uint64_t loaded = find(name); loaded != 0) return loaded;
  if (!type_.load) {
    fail(ErrorKind::invalid_argument, "{}: a {} cannot be loaded", path.string(), type_.name);
  }
  return create(type_.load(path), name);
}

void ResourceTable::save(std::uint64_t handle, const std::filesystem::path& path) const {
  if (save_) return save_(handle, path);
  const void* value = get(handle);
  if (!type_.save) {
    fail(ErrorKind::invalid_argument, "{}: a {} cannot be saved", path.string(), type_.name);
  }
  type_.save(value, path);
}

void ResourceTable::destroy(std::uint64_t handle) {
  for (const std::string& name : pool_.get(handle, type_.name).names) handles_by_name_.erase(name);
  pool_.erase(handle);
}

void ResourceTable::watch(std::uint64_t handle, FileWatch files, FileOrigin::Reload reload) {
  pool_.get(handle, type_.name).origin =
      std::make_shared<FileOrigin>(std::move(files), std::move(reload));
}

std::uint64_t ResourceTable::find_loaded(std::string_view name) {
  const auto found = handles_by_name_.find(name);
  if (found == handles_by_name_.end()) return 0;
  const std::uint64_t handle = found->second;
  // Should a device be lost meanwhile, a hook may destroy the entry.
  const std::shared_ptr<FileOrigin> origin = pool_.get(handle, type_.name).origin;
  if (origin) origin->follow_mounts();
  return handle;
}

void ResourceTable::reload_changed_files(Reloading when, std::vector<Error>& errors) {
  pool_.for_each([&](const Entry& entry) {
    // Should a device be lost meanwhile, a hook may destroy the entry.
    const std::shared_ptr<FileOrigin> origin = entry.origin;
    if (!origin) return;
    if (std::optional<Error> error = origin->reload_if_changed(when)) errors.push_back(*error);
  });
}

void ResourceTable::add_name(std::uint64_t handle, std::string_view name) {
  std::vector<std::string>& names = pool_.get(handle, type_.name).names;
  if (name.empty() || std::ranges::find(names, name) != names.end()) return;
  check_name_is_free(name);
  handles_by_name_.emplace(names.emplace_back(name), handle);
}

std::uint64_t ResourceTable::find(std::string_view name) const {
  if (name.empty()) return 0;
  auto found = handles_by_name_.find(name);
  if (found == handles_by_name_.end()) found = handles_by_name_.find(resource_name_in_layers(name));
  if (found == handles_by_name_.end()) found = handles_by_name_.find(resource_name_of(name));
  return found == handles_by_name_.end() ? 0 : found->second;
}

void ResourceTable::check_name_is_free(std::string_view name) const {
  if (handles_by_name_.contains(name)) {
    fail(ErrorKind::invalid_argument, "there is already a {} named \"{}\"", type_.name, name);
  }
}

void ResourceTable::disable() {
  pool_.for_each([this](Entry& entry) {
    if (!entry.disabled && type_.disable) type_.disable(entry.value.get());
    entry.disabled = true;
  });
}

void ResourceTable::restore() {
  pool_.for_each([this](Entry& entry) {
    // A hook may draw, which restores.
    if (!std::exchange(entry.disabled, false) || !type_.restore) return;
    try {
      type_.restore(entry.value.get());
    } catch (...) {
      entry.disabled = true;
      throw;
    }
  });
}

// Later types may be built on earlier ones, so they go first and come back last.
Registry::~Registry() {
  while (!tables_.empty()) {
    const KeyedTable last = std::move(tables_.back());
    tables_.pop_back();
  }
}

void Registry::disable() {
  any_disabled_ = true;
  for (std::size_t i = tables_.size(); i-- > 0;) tables_[i].table->disable();
}

void Registry::restore() {
  if (!any_disabled_) return;
  any_disabled_ = false;
  try {
    // NOLINTNEXTLINE(modernize-loop-convert): a hook may register a type, which moves the list.
    for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i].table->restore();
  } catch (...) {
    any_disabled_ = true;
    throw;
  }
}

std::vector<Error> Registry::reload_changed_files(Reloading when) {
  check_not_in_callback();
  std::vector<Error> errors;
  // NOLINTNEXTLINE(modernize-loop-convert): as above.
  for (std::size_t i = 0; i < tables_.size(); ++i) {
    tables_[i].table->reload_changed_files(when, errors);
  }
  return errors;
}

ResourceTable& Registry::add_table(std::type_index key, detail::ErasedResourceType type) {
  if (type.name.empty()) type.name = "resource";
  if (std::ranges::find(tables_, key, &KeyedTable::key) != tables_.end()) {
    fail(ErrorKind::invalid_argument, "the type \"{}\" is already registered", type.name);
  }
  tables_.push_back({key, std::make_unique<ResourceTable>(std::move(type))});
  return *tables_.back().table;
}

ResourceTable& Registry::table(std::type_index key) const {
  const auto found = std::ranges::find(tables_, key, &KeyedTable::key);
  if (found == tables_.end()) {
    fail(ErrorKind::invalid_argument, "this resource type is not registered; see register_type");
  }
  return *found->table;
}

void Registry::check_not_frozen() const {
  check_not_in_callback();
  ++changes_;
}

void Registry::check_not_in_callback() const {
  if (frozen_) {
    fail(ErrorKind::invalid_argument, "a draw callback may change only its draw's parameters");
  }
}

}  // namespace daedal

// The public face of the registry.
#include <daedal/resources.hpp>

#include "resources/registry.hpp"

namespace daedal {

void Resources::register_erased(Key key, detail::ErasedResourceType type) {
  registry_->check_not_frozen();
  registry_->add_table(key, std::move(type));
}

std::uint64_t Resources::create_erased(Key key, std::shared_ptr<void> value,
                                       std::string_view name) {
  registry_->check_not_frozen();
  return registry_->table(key).create(std::move(value), name);
}

std::uint64_t Resources::load_erased(Key key, const std::filesystem::path& path) {
  registry_->check_not_frozen();
  return registry_->table(key).load(path);
}

std::uint64_t Resources::find_erased(Key key, std::string_view name) const {
  return registry_->table(key).find(name);
}

void* Resources::get_erased(Key key, std::uint64_t handle) {
  return registry_->table(key).get(handle);
}

bool Resources::contains_erased(Key key, std::uint64_t handle) const {
  return registry_->table(key).contains(handle);
}

void Resources::save_erased(Key key, std::uint64_t handle, const std::filesystem::path& path) {
  registry_->table(key).save(handle, path);
}

void Resources::destroy_erased(Key key, std::uint64_t handle) {
  registry_->check_not_frozen();
  registry_->table(key).destroy(handle);
}

void Resources::disable() {
  registry_->check_not_in_callback();
  registry_->disable();
}

void Resources::restore() {
  registry_->check_not_in_callback();
  registry_->restore();
}

}  // namespace daedal

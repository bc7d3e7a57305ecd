// Engine resources that go away with their owner.
#pragma once

#include <daedal/engine.hpp>
#include <tuple>
#include <vector>

namespace daedal::maze {

class OwnedResources {
 public:
  explicit OwnedResources(Engine& engine) : resources_(&engine.resources()) {}
  OwnedResources(const OwnedResources&) = delete;
  OwnedResources& operator=(const OwnedResources&) = delete;
  ~OwnedResources() {
    std::apply([this](const auto&... lists) { (destroy_all(lists), ...); }, handles_);
  }

  // Takes over a model, mesh, material or texture, and returns it.
  template <typename T>
  Handle<T> keep(Handle<T> handle) {
    std::get<std::vector<Handle<T>>>(handles_).push_back(handle);
    return handle;
  }

 private:
  template <typename T>
  void destroy_all(const std::vector<Handle<T>>& handles) {
    for (const Handle<T> handle : handles) resources_->destroy(handle);
  }

  Resources* resources_;
  std::tuple<std::vector<Model>, std::vector<Mesh>, std::vector<Material>, std::vector<Texture>>
      handles_;
};

}  // namespace daedal::maze

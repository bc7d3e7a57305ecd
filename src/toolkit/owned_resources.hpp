// Engine resources that go away with their owner.
#pragma once

#include <daedal/engine.hpp>
#include <functional>
#include <vector>

namespace daedal::toolkit {

// The newest goes first, so that nothing outlives what it was made from.
class OwnedResources {
 public:
  explicit OwnedResources(Engine& engine) : resources_(&engine.resources()) {}
  OwnedResources(const OwnedResources&) = delete;
  OwnedResources& operator=(const OwnedResources&) = delete;
  ~OwnedResources() {
    for (; !releases_.empty(); releases_.pop_back()) releases_.back()(*resources_);
  }

  // Takes over a resource, and returns it.
  template <typename T>
  Handle<T> keep(Handle<T> handle) {
    releases_.emplace_back([handle](Resources& resources) { resources.destroy(handle); });
    return handle;
  }

 private:
  Resources* resources_;
  std::vector<std::function<void(Resources&)>> releases_;
};

}  // namespace daedal::toolkit

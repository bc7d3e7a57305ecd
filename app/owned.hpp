// A resource that is released on every way out of a scope.
#pragma once

#include <daedal/engine.hpp>

namespace daedal::app {

template <typename Resource>
class Owned {
 public:
  Owned(Engine& engine, Resource resource) : engine_(engine), resource_(resource) {}
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { engine_.destroy(resource_); }

  Resource operator*() const { return resource_; }

 private:
  Engine& engine_;
  Resource resource_;
};

}  // namespace daedal::app

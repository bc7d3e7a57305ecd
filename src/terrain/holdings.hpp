// What a terrain adds to an engine and a scene, which goes away with it.
#pragma once

#include <daedal/engine.hpp>
#include <daedal/scene.hpp>

#include "toolkit/owned_resources.hpp"

namespace daedal::terrain {

class Holdings {
 public:
  Holdings(Engine& its_engine, Scene& its_scene)
      : engine(its_engine), scene(its_scene), root(scene.add(NodeDesc{})), owned_(engine) {}
  Holdings(const Holdings&) = delete;
  Holdings& operator=(const Holdings&) = delete;
  ~Holdings() {
    if (scene.contains(root)) scene.destroy(root);
  }

  // Takes over a resource, and returns it.
  template <typename T>
  Handle<T> keep(Handle<T> handle) {
    return owned_.keep(handle);
  }

  Engine& engine;
  Scene& scene;
  const Node root;

 private:
  toolkit::OwnedResources owned_;
};

}  // namespace daedal::terrain

// What a terrain adds to an engine and a scene, which goes away with it.
#pragma once

#include <daedal/engine.hpp>
#include <daedal/scene.hpp>
#include <functional>
#include <ranges>
#include <vector>

namespace daedal::terrain {

class Holdings {
 public:
  Holdings(Engine& its_engine, Scene& its_scene)
      : engine(its_engine), scene(its_scene), root(scene.add(NodeDesc{})) {}
  Holdings(const Holdings&) = delete;
  Holdings& operator=(const Holdings&) = delete;
  ~Holdings() {
    if (scene.contains(root)) scene.destroy(root);
    for (const auto& release : std::views::reverse(releases_)) release();
  }

  // Takes over a resource, and returns it.
  template <typename T>
  Handle<T> keep(Handle<T> handle) {
    releases_.emplace_back([this, handle] { engine.destroy(handle); });
    return handle;
  }

  Engine& engine;
  Scene& scene;
  const Node root;

 private:
  std::vector<std::function<void()>> releases_;
};

}  // namespace daedal::terrain

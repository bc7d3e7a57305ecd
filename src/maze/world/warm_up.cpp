// Drawing things once before they are needed.
#include "maze/world/warm_up.hpp"

namespace daedal::maze {

void warm_up(Engine& engine, std::span<const NodeDesc> nodes) {
  Scene scene(engine);
  for (const NodeDesc& node : nodes) scene.add(node);
  engine.render_image(scene, {.camera = Camera::framing(scene.bounds())}, {1, 1});
}

}  // namespace daedal::maze

// Many pictures from one call to `Engine::render`.
#pragma once

#include <cstdint>
#include <daedal/camera.hpp>
#include <daedal/image.hpp>
#include <span>

namespace daedal {

class Scene;

/// One picture of a batch. Its views may share a scene.
struct BatchView {
  /// A scene of the engine that draws; not null.
  Scene* scene = nullptr;
  View view{};
};

/// The caller's arrays that a batch fills. Each is empty, and then not drawn, or has an entry for
/// every pixel of every view: view after view, each in rows from the top left.
struct BatchOutput {
  /// Of each view.
  Size size{64, 64};
  /// sRGB.
  std::span<Pixel> colors{};
  /// As in `GroundTruth`.
  std::span<float> depth{};
  std::span<std::uint32_t> ids{};
  std::span<glm::vec3> normals{};
};

}  // namespace daedal

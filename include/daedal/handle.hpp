// Typed names for the things that an engine or a scene owns.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace daedal {

/// Names one `T` of one owner. A default handle names nothing. Using a handle after its thing is
/// destroyed, or with another owner, throws `ErrorKind::invalid_handle`.
template <typename T>
struct Handle {
  std::uint64_t bits = 0;  ///< Owner, index and generation. Opaque, and good for this run only.

  /// Whether it is not null. Its thing may be gone all the same.
  explicit operator bool() const noexcept { return bits != 0; }
  /// The order means nothing, but lets a handle be a key.
  auto operator<=>(const Handle&) const = default;
};

using Mesh = Handle<struct MeshResource>;          ///< Vertices and indices.
using Texture = Handle<struct TextureResource>;    ///< A picture to sample, or a skybox.
using Material = Handle<struct MaterialResource>;  ///< What a surface looks like.
using Target = Handle<struct TargetResource>;      ///< A picture to draw into.
using Model = Handle<struct ModelResource>;        ///< A hierarchy to place in scenes.
/// The light from every direction.
using EnvironmentMap = Handle<struct EnvironmentMapResource>;
using Effect = Handle<struct EffectResource>;  ///< A user's `surface()` function.
/// The name of an effect's parameter, looked up once. It lives as long as its engine.
using Parameter = Handle<struct ParameterName>;
using Node = Handle<struct SceneNode>;  ///< A place in a scene's hierarchy.

}  // namespace daedal

/// Lets a handle be a key of an unordered container.
template <typename T>
struct std::hash<daedal::Handle<T>> {
  std::size_t operator()(daedal::Handle<T> handle) const noexcept {
    return std::hash<std::uint64_t>()(handle.bits);
  }
};

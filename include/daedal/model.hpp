// How to describe and load models: hierarchies that are made once and placed many times.
#pragma once

#include <cstdint>
#include <daedal/camera.hpp>
#include <daedal/handle.hpp>
#include <daedal/light.hpp>
#include <daedal/math.hpp>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daedal {

/// A mesh, and the material that it is drawn with. A null material is plain white.
struct ModelPart {
  Mesh mesh{};
  Material material{};
};

/// One place in a model's hierarchy.
struct ModelNode {
  /// For `Scene::find`; may be empty.
  std::string name{};
  /// The position of an earlier node in `ModelDesc::nodes`.
  std::optional<std::uint32_t> parent{};
  /// Relative to the parent, while no clip moves it.
  Transform transform{};
  /// What it draws.
  std::vector<ModelPart> parts{};
  /// A position in `ModelDesc::skins`. Skinned parts follow their joints, and not this node.
  std::optional<std::uint32_t> skin{};
  /// One for each morph target of the parts; missing ones are 0.
  std::vector<float> morph_weights{};
  /// These are relative to the node.
  std::optional<Camera> camera{};
  std::optional<Light> light{};
};

/// The joints that `MeshDesc::joints` counts.
struct Skin {
  /// Positions in `ModelDesc::nodes`.
  std::vector<std::uint32_t> joints{};
  /// One for each joint: from the mesh's space to the joint's.
  std::vector<glm::mat4> inverse_bind_matrices{};
};

/// What a channel changes, and so how many numbers make one value.
enum class AnimatedProperty {
  position,       ///< x, y, z.
  rotation,       ///< A quaternion's x, y, z, w.
  scale,          ///< x, y, z.
  morph_weights,  ///< One for each morph target.
};

/// What happens between two keys.
enum class Interpolation {
  step,    ///< The earlier value holds.
  linear,  ///< Rotations take the shorter arc at an even speed.
  cubic,   ///< A Hermite spline. Each key has three values: in-tangent, value, out-tangent.
};

/// One property of one node over time, as in glTF.
struct Channel {
  /// A position in `ModelDesc::nodes`.
  std::uint32_t node = 0;
  AnimatedProperty property = AnimatedProperty::position;
  Interpolation interpolation = Interpolation::linear;
  /// The keys' times in seconds: at least one, and none earlier than the one before it.
  std::vector<float> times{};
  /// Each key's numbers in turn.
  std::vector<float> values{};
};

/// An animation. It lasts from 0 until its last key.
struct Clip {
  /// For `Scene::play`.
  std::string name{};
  std::vector<Channel> channels{};

  /// Seconds until its last key.
  [[nodiscard]] double duration() const;
};

/// A model. Its meshes and materials are resources of the same engine.
struct ModelDesc {
  /// Parents come before their children.
  std::vector<ModelNode> nodes{};
  std::vector<Skin> skins{};
  std::vector<Clip> clips{};
  /// For `Resources::find`; may be empty.
  std::string name{};
};

/// How a model file is read.
struct ModelOptions {
  /// If set, the files that the model names must lie in this folder.
  std::filesystem::path asset_root{};
  /// Which of a glTF file's scenes to take; by default the one that the file names.
  std::optional<std::uint32_t> scene{};
  /// Hears of what is skipped or replaced, such as a missing texture, on the caller's thread.
  /// Without it, warnings go to standard error.
  std::function<void(std::string_view)> on_warning{};
  /// Hears of each buffer and image file that the model was read from, by its canonical path
  /// or, in the layers, as `Files::origin` gives it.
  std::function<void(const std::filesystem::path&)> on_asset{};
  /// As `MeshDesc::levels_of_detail`, for each of its meshes.
  bool levels_of_detail = false;
};

/// How a clip plays.
struct PlayDesc {
  /// Starts again at the end; else the last pose holds.
  bool loop = true;
  /// Seconds of the clip for each second of the scene. Below 0 it runs backwards.
  float speed = 1.0F;
  /// Seconds over which it takes over from what was showing.
  float fade = 0.0F;
  /// Seconds into the clip at which it starts.
  double start = 0.0;
  /// How far it takes over, from 0 to 1. Below 1 it stays mixed with what was playing.
  float weight = 1.0F;
};

}  // namespace daedal

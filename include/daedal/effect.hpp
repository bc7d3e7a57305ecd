// Effects: surfaces that a GLSL function describes and the engine lights. See docs/effects.md.
#pragma once

#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <string_view>
#include <variant>

namespace daedal {

/// An effect from text in memory.
struct EffectDesc {
  /// What an effect file would hold.
  std::string_view source{};
  /// For errors, and for `Resources::find`; may be empty. Updates keep the first name.
  std::string_view name{};
};

/// What a parameter is set to. An `int` serves for a `float` too.
using ParameterValue =
    std::variant<bool, int, float, glm::vec2, glm::vec3, glm::vec4, glm::mat3, glm::mat4, Texture>;

/// How a pass's colour meets what is there, in linear light.
enum class Blend {
  none,      ///< It replaces it.
  alpha,     ///< It covers it by its alpha.
  add,       ///< It is added, times its alpha.
  multiply,  ///< It tints it, as far as its alpha says.
};

/// Where a pass shows.
enum class DepthTest {
  visible,  ///< Where nothing is in front of it. A material's earlier passes are not.
  hidden,   ///< Everywhere else.
  always,   ///< Both.
};

/// Which faces a pass leaves out.
enum class Cull { back, front, none };

/// One drawing of a mesh with its material's colours, numbers and textures.
struct MaterialPass {
  /// Null leaves the surface as the material describes it.
  Effect effect{};
  /// How it meets the picture and its depth.
  Blend blend = Blend::none;
  DepthTest depth_test = DepthTest::visible;
  bool writes_depth = true;
  Cull cull = Cull::back;
  /// As in `MaterialDesc`.
  bool unlit = false;
};

}  // namespace daedal

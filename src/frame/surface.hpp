// A material as back ends see it. docs/light.md has the formulas.
#pragma once

#include <array>
#include <cstdint>
#include <glm/mat3x2.hpp>
#include <span>

#include "assets/texture_slots.hpp"
#include "resources/effect.hpp"
#include "resources/texture.hpp"

namespace daedal {

struct Mirror;
struct Waves;

// What a draw's shading does. With its textures these are its effect: they pick a shader or kernel
// stages.
namespace feature {
inline constexpr std::uint32_t lit = 1U << 0U;
inline constexpr std::uint32_t vertex_colors = 1U << 1U;
inline constexpr std::uint32_t double_sided = 1U << 2U;
inline constexpr std::uint32_t cutout = 1U << 3U;
inline constexpr std::uint32_t blend = 1U << 4U;
// These two come only with `lit`. Without `glossy`, metallic and specular are 0.
inline constexpr std::uint32_t receives_shadows = 1U << 5U;
inline constexpr std::uint32_t glossy = 1U << 6U;
// These come only with `glossy`.
inline constexpr std::uint32_t clearcoat = 1U << 7U;
inline constexpr std::uint32_t sheen = 1U << 8U;
inline constexpr std::uint32_t transmission = 1U << 9U;
// Fronts are culled in place of backs. It never comes with `double_sided`.
inline constexpr std::uint32_t backs_only = 1U << 10U;
// Sort keys hold this many. The rest are too rare to sort by, and come only with `glossy`.
inline constexpr unsigned sorted_bit_count = 11;
inline constexpr std::uint32_t waves = 1U << 11U;
inline constexpr std::uint32_t mirror = 1U << 12U;  // It shows a reflection view.
}  // namespace feature

struct SurfaceTexture {
  const TextureResource* texture = nullptr;
  bool second_uvs = false;      // Only if the mesh has them.
  bool transformed = false;     // Whether the matrix changes anything.
  glm::mat3x2 transform{1.0F};  // From the mesh's (u, v, 1).
};

// A user's effect, with its parameters and the engine's values filled in. It runs on the material's
// factors times its textures and vertex colours, and what it leaves is lit as they would be.
struct BoundEffect {
  const EffectResource* resource = nullptr;
  // `alpha` in shadow and ground-truth views, and `surface` in the picture.
  const effects::Shader* shader = nullptr;
  std::span<const glm::vec4> rows;
  // Each that the effect declares is there; white stands in for one that was not set.
  std::array<const TextureResource*, effects::max_textures> textures{};
};

// How a draw in a view's blended list meets what is there. With `source` as its colour and 1, both
// times its alpha, and `held` as the colour so far and its alpha, a sample becomes, at most 1:
//   none      its colour and 1, whatever its alpha
//   alpha     source + held * (1 - alpha)
//   add       source + held
//   multiply  held * (source + 1 - alpha), which leaves the alpha as it was
struct PassState {
  bool operator==(const PassState&) const = default;

  Blend blend = Blend::alpha;
  DepthTest depth_test = DepthTest::visible;
  bool writes_depth = false;
  // It lies on an earlier pass of its material, so its depth is tested as if a little nearer.
  bool is_overlay = false;
};

// A material as one mesh shows it, with any draw parameters applied. Draws that shade alike point
// to the same one.
struct Surface {
  [[nodiscard]] bool has(std::uint32_t any_of) const { return (features & any_of) != 0; }
  [[nodiscard]] bool has(MaterialSlot slot) const { return (slots & bit_of(slot)) != 0; }
  // Whether its alpha weighs its colour.
  [[nodiscard]] bool is_translucent() const {
    return has(feature::blend) && pass.blend != Blend::none;
  }
  [[nodiscard]] const SurfaceTexture& texture(MaterialSlot slot) const {
    return textures[number_of(slot)];
  }

  std::uint32_t features = 0;
  // A bit for each texture that can change the picture, and for those that read the second uvs.
  std::uint32_t slots = 0;
  std::uint32_t second_uv_slots = 0;

  // These stand in for the material's own.
  glm::vec4 base_color{1.0F};
  glm::vec3 emissive{0.0F};
  float alpha_cutoff = 0.5F;
  float thickness = 0;  // In the world's metres.
  // For every other number. Never null.
  const MaterialDesc* material = nullptr;
  // Its position is the world's: `ViewSnapshot::origin` is added back.
  const BoundEffect* effect = nullptr;
  PassState pass{};  // Only with `feature::blend`, which may then come with `cutout`.
  // Each just with the feature of its name.
  const Waves* waves = nullptr;
  const Mirror* mirror = nullptr;

  std::array<SurfaceTexture, material_slots.size()> textures{};
};

// Below these, highlights would be too small and bright for floats and for pixels.
inline constexpr float min_roughness = 0.045F;
inline constexpr float min_sheen_roughness = 0.07F;

}  // namespace daedal

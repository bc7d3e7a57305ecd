// What shading reads besides a surface and its points.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "frame/post_plan.hpp"
#include "frame/snapshot.hpp"
#include "render/cpu/block.hpp"
#include "render/cpu/draw_effect.hpp"
#include "render/cpu/secondary_rays.hpp"
#include "render/cpu/texels.hpp"
#include "render/shadow_painter.hpp"

namespace daedal::cpu {

// A reflection view that has been drawn.
struct MirrorImage {
  const Texels* colors = nullptr;
  const float* depths = nullptr;  // For a bent mirror.
  int depth_stride = 0;
};

struct ShadingContext {
  const ViewSnapshot* view = nullptr;
  ShadowMaps shadow_maps;
  const Texels* backdrop = nullptr;  // The opaque picture, once that is drawn for glass to show.
  const MirrorImage* mirrors = nullptr;  // By `Mirror::number`.
};

// The point lights that can reach one square of the picture.
class NearbyLights {
 public:
  NearbyLights(const ViewSnapshot& view, glm::ivec2 pixel) {
    const Lighting& lighting = view.lighting;
    const glm::ivec2 tile = pixel / light_tile_side;
    const int columns = in_squares(view.size, light_tile_side).width;
    for (std::size_t i = 0; i < lighting.point_lights.size(); ++i) {
      if (lighting.light_tiles.empty() ||
          (lighting.light_tiles[tile.y * columns + tile.x][i / 32] >> (i % 32) & 1U) != 0) {
        lights_[count_++] = &lighting.point_lights[i];
      }
    }
  }

  [[nodiscard]] std::span<const PointLight* const> all() const { return {lights_.data(), count_}; }

 private:
  std::array<const PointLight*, max_lights> lights_;
  std::size_t count_ = 0;
};

// One job for a shader: the pixels of a block that show one surface.
struct BlockShading {
  [[nodiscard]] const ViewSnapshot& view() const { return *context.view; }
  [[nodiscard]] const MaterialDesc& material() const { return *surface.material; }

  const ShadingContext& context;
  std::span<const PointLight* const> point_lights;
  const Surface& surface;
  const DrawEffect* effect;  // If the surface has one.
  const SurfacePoints& points;
  glm::ivec2 corner;  // The block's top left pixel.
  Coverage coverage;
  SecondaryRays* rays = nullptr;  // If the pixels were found by tracing.
  // If set, it gets the surface's own excess of light, which also goes into any `LightBlock`.
  VectorBlock* excess = nullptr;
};

// Whether a lit surface shows just its base colour times the light, plus one emissive colour.
inline bool is_matte(const Surface& surface) {
  return !surface.has(feature::glossy) && !surface.has(MaterialSlot::occlusion) &&
         !surface.has(MaterialSlot::emissive);
}

inline bool has_normal_map(const Surface& surface) {
  return surface.has(MaterialSlot::normal) || surface.has(MaterialSlot::clearcoat_normal);
}

// Whether shading would use a mesh's tangents.
inline bool wants_tangents(const Surface& surface) {
  constexpr effects::Fields tangents =
      bit_of(effects::Field::tangent) | bit_of(effects::Field::bitangent);
  return has_normal_map(surface) ||
         (surface.effect != nullptr && (surface.effect->shader->reads & tangents) != 0);
}

// How much of its roughness blurs what shows through a material.
inline float refraction_blur(const MaterialDesc& material) {
  return std::clamp(2 * material.ior - 2, 0.0F, 1.0F);
}

}  // namespace daedal::cpu

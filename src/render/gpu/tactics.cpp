// The relay and the pre-pass spend time on each triangle to save some on each pixel. The figures
// behind the thresholds are in docs/gpu-renderer.md.
#include "render/gpu/tactics.hpp"

#include <algorithm>

namespace daedal::gpu {
namespace {

// Pixels of the target for each triangle, from which a tactic pays even if much of it is empty.
constexpr std::size_t least_pixels_to_relay = 32;
constexpr std::size_t least_pixels_for_prepass = 64;

std::size_t triangle_count(std::span<const Draw> draws) {
  std::size_t indices = 0;
  for (const Draw& draw : draws) indices += draw.mesh->parts[draw.part].index_count;
  return indices / 3;
}

bool is_costly_to_shade(const Draw& draw) {
  return draw.surface->has(feature::lit) || draw.surface->slots != 0 ||
         draw.surface->effect != nullptr;
}

}  // namespace

Tactics choose_tactics(const ViewSnapshot& view, const DeviceInfo& device, bool awaits_shadows) {
  if (!device.is_software) return {.depth_prepass = awaits_shadows};
  const std::size_t pixels = static_cast<std::size_t>(view.size.width) * view.size.height;
  const std::size_t triangles =
      triangle_count(view.opaque) + triangle_count(view.refracting) + triangle_count(view.blended);
  return {
      .relay_uniforms =
          device.has_slow_fragment_uniforms && pixels >= triangles * least_pixels_to_relay,
      .bake_irradiance =
          device.has_slow_fragment_uniforms && view.lighting.environment_map != nullptr,
      // One draw seldom hides much of itself.
      .depth_prepass = view.opaque.size() > 1 && pixels >= triangles * least_pixels_for_prepass &&
                       std::ranges::any_of(view.opaque, is_costly_to_shade),
  };
}

}  // namespace daedal::gpu

// A view as the ray tracer sees it: what each part of each instance does to a ray that meets it.
#pragma once

#include <array>
#include <span>

#include "core/arena.hpp"
#include "render/cpu/shading_context.hpp"
#include "render/cpu/varying_needs.hpp"
#include "scene/rays/ray_structure.hpp"

namespace daedal::cpu {

// What a ray is looking for.
enum class Sight {
  picture,
  x_ray,  // The passes that show through what is in front of them.
  shadow,
};

// Thick glass has an inside, which rays enter at its fronts and leave at its backs.
inline bool has_inside(const Surface& surface) { return surface.thickness > 0; }

inline bool shows_fronts(const Surface& surface) { return !surface.has(feature::backs_only); }
inline bool shows_backs(const Surface& surface) {
  return surface.has(feature::double_sided | feature::backs_only) || has_inside(surface);
}

struct TracedPass {
  const Surface* surface;
  const DrawEffect* effect;
  Sight sight;
  const TracedPass* under;  // The pass that is drawn before it.
};

// What a part is to one sight.
struct Role {
  [[nodiscard]] RayMask seen_by(RayMask rays, RayMask on_backs) const {
    return rays & ((fronts ? ~on_backs : 0) | (backs ? on_backs : 0));
  }
  [[nodiscard]] bool stops_every_ray() const { return fronts && backs && is_opaque; }

  bool fronts = false;
  bool backs = false;
  bool is_opaque = false;  // Wherever it is seen, rays end on it.
};

struct TracedPart {
  [[nodiscard]] const Role& role(Sight sight) const { return roles[static_cast<int>(sight)]; }

  const Draw* draw = nullptr;  // Null if the view does not draw it.
  Vertices vertices;
  VaryingNeeds needs;
  const TracedPass* top = nullptr;
  const TracedPass* body = nullptr;  // The one that casts its shadow, if any does.
  std::array<Role, 3> roles{};
};

// A line or a point at one pixel. They are a pixel wide at any distance, so rays cannot find them.
struct PlottedPixel {
  float depth = infinity;
  std::int32_t row = 0;
  std::int32_t part = 0;
  std::int32_t primitive = 0;
  float along = 0;
};

// The ray through (x, y), in pixels from the picture's top left corner, starts at
// `origin + (x, y) * origin_steps`, and goes along `direction + (x, y) * direction_steps` for each
// metre of depth.
struct CameraRays {
  glm::vec3 origin{0.0F};
  glm::mat2x3 origin_steps{0.0F};
  glm::vec3 direction{0.0F};
  glm::mat2x3 direction_steps{0.0F};
  float origin_depth = 0;
};

struct TracedView {
  [[nodiscard]] const ViewSnapshot& view() const { return *shown.view; }
  [[nodiscard]] const RayStructure& structure() const { return *view().tracing.structure; }
  [[nodiscard]] const TracedPart& part(std::size_t row, std::size_t number) const {
    return number < parts[row].size() ? parts[row][number] : undrawn;
  }

  static constexpr TracedPart undrawn{};

  ShadingContext shown;      // For the camera's rays, and those that go on through glass.
  ShadingContext reflected;  // The same with `unlimited_light`.
  std::span<const Instance> instances;
  std::span<std::span<TracedPart>> parts;  // By row.
  CameraRays camera;
  std::span<const PlottedPixel> plot;  // In rows from the top; empty without lines and points.
  float anchor_distance = 0;           // Along an axis, from the origin to the structure's anchor.
  bool has_x_rays = false;
};

// It lives in the arena.
TracedView trace_view(const ViewSnapshot& view, std::span<const Instance> instances,
                      SharedValueKernel shared_values, Arena& arena);

}  // namespace daedal::cpu

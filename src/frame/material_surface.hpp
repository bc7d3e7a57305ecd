// From one pass of a material to the surface that a mesh shows.
#pragma once

#include <span>

#include "frame/surface.hpp"
#include "resources/store.hpp"

namespace daedal {

struct SurfaceRecipe {
  const MaterialDesc& material;
  const MaterialPass& pass;
  const BoundEffect* effect;  // The pass's; null if it has none.
  bool is_overlay;            // Whether the material has a pass before it.
};

// What a material that lists no passes does.
MaterialPass only_pass_of(const MaterialDesc& material);

// The pass that casts shadows and shows in the ground truth: the first that covers what is behind
// it, with fronts before backs. Null if the passes only add, tint or show where they are hidden.
const MaterialPass* body_among(std::span<const MaterialPass> passes);

Surface make_surface(const ResourceStore& store, const SurfaceRecipe& recipe,
                     const MeshResource& mesh);

inline bool writes(const BoundEffect* effect, effects::Field field) {
  return effect != nullptr && (effect->shader->writes & effects::bit_of(field)) != 0;
}

// Whether the flat parts that have this surface show the scene.
bool reflects_the_scene(const Surface& surface);

}  // namespace daedal

// What a ray tracer does for the shaders, in place of shadow maps, the environment's reflection and
// the backdrop.
#pragma once

#include "frame/lighting.hpp"
#include "render/cpu/block.hpp"

namespace daedal::cpu {

struct BlockShading;

// A light as each pixel of a block sees it.
struct LightInSight {
  const VectorBlock& directions;
  const glm::vec3* position;  // Null for a directional light.
  float radius;               // As in `Light`.
};

// One layer of a surface, for the rays that leave it.
struct Lobe {
  const VectorBlock& normals;
  const BlockArray<float>& roughness;
  const BlockArray<float>& weights;  // The share of those rays' light that will show, at most.
};

class SecondaryRays {
 public:
  // Unit vectors back along the rays that hit.
  [[nodiscard]] virtual const VectorBlock& towards_eye() const = 0;
  // Where those rays began; null if they are the camera's.
  [[nodiscard]] virtual const VectorBlock* origins() const = 0;
  // Where a ray leaves glass, turns its cosine into that outside, which Fresnel's formula takes.
  virtual void face_from_outside(const BlockShading& block, BlockArray<float>& cosines) const = 0;

  // Finds the share of a light that reaches the `wanted` pixels, and returns those that get any.
  virtual BlockMask pass_light(const BlockShading& block, const LightInSight& light,
                               BlockMask wanted, VectorBlock& shares) = 0;
  // `radiance` comes in as the environment's, and is replaced where something is in the way.
  virtual void reflect(const BlockShading& block, const Lobe& lobe, ColorBlock& radiance) = 0;
  // What shows through glass, times its alpha and tinted by `colors` and the way inside; and alpha.
  virtual void transmit(const BlockShading& block, const Lobe& lobe, const VectorBlock& colors,
                        const BlockArray<float>& thickness, ColorBlock& behind) = 0;

 protected:
  ~SecondaryRays() = default;
};

}  // namespace daedal::cpu

// The scene's lights that can reach a view.
#pragma once

#include <span>

#include "core/arena.hpp"
#include "frame/lighting.hpp"
#include "frame/view_geometry.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {

// A light that asks for shadows.
struct ShadowRequest {
  ShadowLayers* layers = nullptr;       // The light's own, to be filled in.
  const LightVolume* volume = nullptr;  // Null for a directional light,
  glm::vec3 towards_light{0.0F};        // which has this instead.
};

// It lives in an arena. Each list is in the scene's order.
struct LightList {
  std::span<DirectionalLight> directional;
  std::span<PointLight> points;
  std::span<LightVolume> volumes;  // One for each of `points`.
  std::span<ShadowRequest> shadow_requests;
};

// A traced view gets those out of sight too, and their shadows are `traced_shadow`.
LightList list_lights(const SceneGraph& scene, const ViewGeometry& geometry, bool is_traced,
                      Arena& arena);

}  // namespace daedal

// Everything that a back end needs for one frame. It lives in the frame's arena and never changes.
//
// Positions are relative to `ViewSnapshot::origin`, a whole-numbered point near the camera, so that
// floats stay precise far from the world's origin. Back ends apply `Draw::model` and then
// `view_projection` and never their product: meshes that meet exactly then still do on screen.
#pragma once

#include <cstdint>
#include <daedal/camera.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x3.hpp>
#include <span>

#include "frame/fog.hpp"
#include "frame/lighting.hpp"
#include "frame/surface.hpp"
#include "resources/mesh.hpp"
#include "resources/target.hpp"
#include "resources/texture.hpp"
#include "scene/instance.hpp"

namespace daedal {

// What differs from the draw before in the same list. The first draw changes everything.
struct StateChanges {
  bool effect = true;
  bool geometry = true;
  bool material = true;
};

// One part of one instance's mesh.
struct Draw {
  std::uint32_t instance = 0;  // In `FrameSnapshot::instances`.
  std::uint32_t part = 0;      // In `mesh->parts`.
  const MeshResource* mesh = nullptr;
  const Surface* surface = nullptr;
  const Pose* pose = nullptr;  // Null if the mesh keeps its shape. It applies before `model`.
  glm::mat4x3 model{1.0F};
  glm::mat3 normal_matrix{1.0F};  // Normals and tangents are normalised at each vertex.
  bool mirrored = false;          // Fronts are clockwise, and bitangents change sign.
  StateChanges changes;
};

// The world direction through a point of the picture, at any length, is
// `centre + x * right + y * up`, where x and y run from -1 to 1, rightwards and upwards.
struct SkyRays {
  glm::vec3 centre{0.0F};
  glm::vec3 right{0.0F};
  glm::vec3 up{0.0F};
};

// In place of a tone mapping, for the CPU's shaders: lit surfaces give their light, however bright.
inline constexpr auto unlimited_light = static_cast<ToneMapping>(-1);

// What a view has only for `trace`. Its lists then hold every visible instance, in or out of sight.
struct Tracing {
  const class RayStructure* structure = nullptr;
  int reflection_depth = 0;
  float near_plane = 0;
  float far_plane = 0;
};

enum class ViewKind {
  // The target's picture, in this order: opaque, sky or background, a copy of the picture so far
  // if any surface has `feature::transmission`, refracting, blended.
  color,
  // Depth alone, into a layer that later views read. It has only opaque draws, of triangles, whose
  // surfaces are double-sided and unlit; they have a texture or colours only as cut-outs.
  shadow,
  // The target's ground truth. It has only opaque draws, and one sample. Their surfaces have a
  // texture or colours only as cut-outs, and `feature::lit` just tells that the mesh has normals.
  ground_truth,
  // What a mirror shows to a later view. It is drawn as a picture is, but has no target, and its
  // near plane is the mirror's.
  reflection,
};

struct ViewSnapshot {
  ViewKind kind = ViewKind::color;
  Size size;
  TargetResource* target = nullptr;  // Null in a shadow view.
  std::uint32_t shadow_layer = 0;    // The one that a shadow view draws.
  const Mirror* mirror = nullptr;    // The one that a reflection view is for.

  glm::vec3 origin{0.0F};
  // To clip space: x right and y up from -w to w; z from w at the near plane to 0 at the far one.
  // The greater depth wins, and the earlier draw wins a tie.
  glm::mat4 view_projection{1.0F};
  // The eye (w = 1), or the direction towards an orthographic camera (w = 0).
  glm::vec4 eye{0.0F};
  // Its dot product with (position, 1) is the distance along the view axis.
  glm::vec4 depth_plane{0.0F};

  std::span<const Draw> opaque;      // Cut-outs too.
  std::span<const Draw> refracting;  // Drawn as opaque ones are, but they read the copy.
  std::span<const Draw> blended;     // Back to front, each with its `Surface::pass`.

  Lighting lighting;
  ViewFog fog;  // Each surface, and the sky, takes it after tone mapping.
  // Null without post effects. With them, lit surfaces also keep their excess of light.
  const struct PostPlan* post = nullptr;
  // Null without one. It goes over the picture when all else is done.
  const struct OverlayPlan* overlay = nullptr;
  // With 4, coverage and depth are kept at `sample_offsets`, each triangle is shaded once for a
  // pixel, at its centre, and the pixel is the mean of its samples in linear light.
  int samples = 1;
  int anisotropy = 1;
  ToneMapping tone_mapping = ToneMapping::neutral;

  bool transparent = false;  // Then there is no skybox, and the background is black.
  const TextureResource* skybox = nullptr;
  SkyRays sky_rays;
  glm::vec3 background{0.0F};

  Tracing tracing;
};

// From a pixel's centre, rightwards and downwards, in sixteenths: the standard GPU pattern.
inline constexpr std::array<glm::ivec2, 4> sample_offsets{{{-2, -6}, {6, -2}, {-6, 2}, {2, 6}}};

// All views of a frame have the same origin.
struct FrameSnapshot {
  std::span<const Instance> instances;
  std::span<const ViewSnapshot> views;
  // The shadow views draw this many layers, of this many texels a side.
  int shadow_layer_count = 0;
  int shadow_map_side = 0;
  // Those that show the target. They take its picture once every view is drawn.
  std::span<TextureResource* const> textures{};
};

}  // namespace daedal

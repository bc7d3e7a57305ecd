// Gives lights their shadow layers, and makes the views that draw those.
#pragma once

#include <span>
#include <vector>

#include "frame/light_list.hpp"
#include "frame/placement.hpp"
#include "frame/render_queue.hpp"
#include "frame/shadow_cascades.hpp"
#include "frame/shadow_projection.hpp"
#include "frame/surface_cache.hpp"

namespace daedal {

class ShadowPlanner {
 public:
  ShadowPlanner(SurfaceCache& surfaces, Arena& arena);

  // Answers each request, in order, while layers last.
  void plan(const SceneGraph& scene, const View& view, const ViewGeometry& geometry,
            std::span<const ShadowRequest> requests, DrawOrder order);

  // Of the last plan: a view for each layer.
  [[nodiscard]] std::span<const ViewSnapshot> views() const { return views_; }
  [[nodiscard]] std::span<const ShadowLayer> layers() const { return layers_; }

 private:
  // One part of an instance, in its own space and in the frame's.
  struct Extent {
    static Extent of(const Placement& placement, const MeshPart& part) {
      return {placement.local_bounds_of(part), glm::mat4x3(placement.model),
              placement.bounds_of(part)};
    }
    [[nodiscard]] Bounds turned(const glm::mat3& turn) const {
      return transformed(local, glm::mat4(turn * model));
    }

    Bounds local;
    glm::mat4x3 model;
    Bounds bounds;
  };
  struct Caster {
    Extent extent;
    Draw draw;
    DrawState state;
  };

  void collect_receiver(const Placement& placement, const ViewGeometry& geometry);
  void collect_caster(const Placement& placement);
  // Replaces the casters with those whose boxes `wanted` accepts; in a small scene, with all.
  template <typename Wanted>
  void find_casters(const Wanted& wanted);
  void find_casters_over(const glm::mat3& turn, const Cascades& cascades);
  void find_casters_around(const LightVolume& light);
  // Fills `caster_boxes_`, and returns the box around them.
  Bounds turn_casters(const glm::mat3& turn);
  void plan_directional(const glm::vec3& towards_light, const ViewGeometry& geometry,
                        float shadow_distance);
  void add_cascade(const glm::dmat3& light_space, const ShadowSquare& square);
  void plan_local(const LightVolume& light);
  void add_face(const LightVolume& light, const glm::vec3& axis, double slope, double near);
  // Takes what is in the queue. A layer that would be empty is left out.
  void add_layer(const ShadowProjection& projection);

  SurfaceCache& surfaces_;
  Arena& arena_;
  PlacementFinder finder_;
  const SceneGraph* scene_ = nullptr;
  bool has_all_casters_ = false;
  glm::vec3 origin_{0.0F};
  int side_ = 0;
  DrawOrder order_ = DrawOrder::by_state;

  std::vector<Caster> casters_;
  std::vector<Extent> receivers_;  // Only those in view.
  // The same two, in the space of the directional light in hand.
  std::vector<Bounds> caster_boxes_;
  std::vector<Bounds> receiver_boxes_;

  RenderQueue queue_;
  std::vector<ViewSnapshot> views_;
  std::vector<ShadowLayer> layers_;
};

}  // namespace daedal

// From a scene to a snapshot: culling, draw callbacks and sorting.
#pragma once

#include <daedal/engine.hpp>
#include <vector>

#include "core/arena.hpp"
#include "frame/callback_results.hpp"
#include "frame/light_list.hpp"
#include "frame/mirror_planner.hpp"
#include "frame/occlusion_culler.hpp"
#include "frame/placement.hpp"
#include "frame/render_queue.hpp"
#include "frame/shadow_planner.hpp"
#include "frame/snapshot.hpp"
#include "frame/surface_cache.hpp"
#include "frame/view_geometry.hpp"
#include "overlay/overlay_list.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {

class FrameBuilder {
 public:
  explicit FrameBuilder(ResourceStore& store);

  // The snapshot lasts until the next call, or until the scene or a resource changes. Callbacks
  // whose results are `known` do not run. `overlay` stands for the view's, and must last as long.
  FrameSnapshot build(SceneGraph& scene, const View& view, TargetResource& target, DrawOrder order,
                      const CallbackResults& known = {}, const OverlayList* overlay = nullptr);

  // See `OcclusionCuller::paint_with`.
  void paint_occluders_with(OccluderPainter* painter) { occlusion_.paint_with(painter); }

  // Of the last snapshot.
  [[nodiscard]] const FrameStats& stats() const { return stats_; }
  [[nodiscard]] const CallbackResults& callback_results() const { return callback_results_; }

 private:
  // What the draws of one frame have in common.
  struct Pass {
    [[nodiscard]] bool may_see(const Bounds& box) const {
      return order == DrawOrder::traced || geometry.frustum().may_see(box);
    }

    const ViewGeometry& geometry;
    DrawOrder order;
    bool has_shadows;
    bool has_truth;
    const CallbackResults& known;
  };

  void enqueue(const Placement& placement, const Pass& pass);
  void enqueue_part(const Placement& placement, Draw& draw, const DrawParameters& parameters,
                    const Pass& pass);
  DrawParameters parameters_of(const Placement& placement, const Pass& pass);
  DrawParameters run_callback(const DrawCallback& callback);
  const Surface& as_drawn(const Surface& surface, const DrawParameters& parameters,
                          const glm::mat4& model);
  // Empties the queues into a view.
  void take_queues(ViewSnapshot& snapshot);
  ViewSnapshot picture_of(const Environment& environment, const View& view, ViewSnapshot snapshot);
  std::span<ViewSnapshot> plan_mirrors(const SceneGraph& scene, const View& view, const Pass& pass,
                                       ViewSnapshot& picture);
  void add_lit_view(const Environment& environment, const LightList& lights, ViewSnapshot snapshot);
  std::span<TextureResource* const> textures_of(TargetResource& target);
  void count(std::span<const Draw> draws);

  ResourceStore& store_;
  Arena arena_;
  SurfaceCache surfaces_;
  ShadowPlanner shadows_;
  MirrorPlanner mirrors_{arena_};
  OcclusionCuller occlusion_{surfaces_, arena_};
  PlacementFinder finder_;
  RenderQueue opaque_;
  RenderQueue refracting_;
  RenderQueue blended_;
  RenderQueue truth_;
  std::vector<ViewSnapshot> views_;
  FrameStats stats_;
  CallbackResults callback_results_;
};

}  // namespace daedal
